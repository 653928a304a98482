import type { ComponentChildren } from "preact";
import { Countdown } from "../../ui/countdown";
import type { Scene } from "../module";
import { Dice } from "./dice";
import { Picture } from "./pictures";
import type { Stage } from "./playback/stage";
import { pawnArt } from "./seats";
import { words } from "./text";
import type { Totems } from "./types";

interface StatusProps {
  scene: Scene<Totems>;
  stage: Stage;
  settled: boolean;
  /** The seat to address as "you". */
  own?: number;
  children?: ComponentChildren;
}

/** Whose turn it is, what the table is waiting for, and the dice. */
export function Status({ scene: { setup, view, players, clock }, stage, settled, own, children }: StatusProps) {
  const t = words();
  const opening = stage.notice?.type === "rolled_for_first";
  const phase = settled ? view.phase : "turn";
  const turn = stage.mover === own ? t.yourTurn : t.turnOf(players[stage.mover].name);
  return (
    <div class="tt-status">
      {stage.dice.length > 0 ? (
        <Dice key={`${stage.mover} ${stage.dice}`} dice={stage.dice} rolling={stage.rolling} />
      ) : (
        <Picture name={pawnArt(setup, stage.mover)} />
      )}
      <div class="grow">
        <h2>{opening ? t.whoStarts : phase === "over" || phase === "freeze" ? t.phases[phase] : turn}</h2>
        <p class="note">{phase === "move" || phase === "discard" ? t.phases[phase] : t.round(view.round)}</p>
      </div>
      {phase === "freeze" && clock && <Countdown clock={clock} />}
      {children}
    </div>
  );
}
