import { useLayoutEffect } from "preact/hooks";
import { say } from "../../device/speech";
import { pickText } from "../../i18n/language";
import { texts } from "../../i18n/texts";
import type { Scene } from "../module";
import { Building } from "./building";
import { Moments } from "./moments";
import { Picture, ThemePictures } from "./pictures";
import { RaceChart } from "./race-chart";
import type { Totems } from "./scene";
import { pawnArt, sideOf } from "./seats";
import { Confetti, Rays } from "./staging/finery";

function Winner({ scene: { setup, view, players }, seat }: { scene: Scene<Totems>; seat: number }) {
  const t = texts("totems");
  const side = sideOf(setup, seat);
  const headline = t.told.won({ name: players[seat].name });
  const story = t.summary.safeHome({ captive: pickText(side.captive), round: view.round });
  useLayoutEffect(() => say(`${headline} ${story}`), []);
  return (
    <div class="tt-winner">
      <div class="tt-podium">
        <Rays />
        <Picture name={pawnArt(setup, seat)} />
        <Building side={side} pieces={view.pawns[seat].pieces} />
        <span class="tt-freed">
          <Picture name={side.captive_art} />
        </span>
        <Confetti />
      </div>
      <h2>{headline}</h2>
      <p>{story}</p>
    </div>
  );
}

export function Summary(scene: Scene<Totems>) {
  const { setup, view } = scene;
  return (
    <div class="tt-summary">
      <ThemePictures setup={setup} />
      {view.winner === null ? <h2>{texts("totems").phases.over}</h2> : <Winner scene={scene} seat={view.winner} />}
      <Moments scene={scene} />
      {view.race && <RaceChart scene={scene} race={view.race} />}
    </div>
  );
}
