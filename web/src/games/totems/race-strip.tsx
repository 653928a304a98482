import { useMemo } from "preact/hooks";
import { texts } from "../../i18n/texts";
import { Icon } from "../../ui/icon";
import type { Scene } from "../module";
import { Picture, SpacePicture } from "./pictures";
import { pawnsBeforeWalk, type Stage } from "./playback/stage";
import type { Totems } from "./scene";
import { pawnArt } from "./seats";
import { milestones, shareDone, spreadOut, stepsToGo } from "./standings";

/** As a share of the strip: enough to see a pawn behind its neighbour. */
const PAWN_GAP = 0.02;

/** Who is ahead: the whole trip as one line, with a crown on the leader. */
export function RaceStrip({ scene: { setup, players }, stage }: { scene: Scene<Totems>; stage: Stage }) {
  const t = texts("totems").strip;
  const goals = useMemo(() => milestones(setup), [setup]);
  const pawns = pawnsBeforeWalk(stage);
  const toGo = pawns.map((pawn) => stepsToGo(setup, pawn));
  const ranking = pawns.map((_, seat) => seat).sort((a, b) => toGo[a] - toGo[b] || a - b);
  const leader = toGo[ranking[0]] < toGo[ranking[1]] ? ranking[0] : null;
  const shares = pawns.map((pawn) => shareDone(setup, pawn));
  const places = spreadOut(shares, PAWN_GAP);
  const spoken = ranking.map((seat) => t.toGo({ name: players[seat].name, count: toGo[seat] }));

  return (
    <div class="tt-strip" role="img" aria-label={[t.title, ...spoken].join(" ")}>
      <div class="tt-track">
        {goals.map(({ space, share }) => {
          const { kind, piece } = setup.spaces[space];
          return (
            <span key={space} class="tt-milestone" style={{ left: `${share * 100}%` }}>
              {piece ? <b>{piece}</b> : <SpacePicture setup={setup} kind={kind} />}
            </span>
          );
        })}
        {places.map((place, seat) => (
          <span
            key={seat}
            class={`tt-runner${seat === leader ? " leading" : ""}`}
            style={{ transform: `translateX(${place * 100}%)` }}
          >
            <Picture name={pawnArt(setup, seat)} />
            {seat === leader && <Icon name="crown" />}
          </span>
        ))}
      </div>
    </div>
  );
}
