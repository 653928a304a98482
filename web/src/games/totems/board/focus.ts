/** What the camera should show. */
import type { TotemsMoveView, TotemsSetup, TotemsTurnView } from "../../../generated/protocol";
import type { Stage } from "../playback/stage";
import { wayToGoal } from "../standings";
import type { Point } from "./geometry";

/** The commonest roll of two dice. */
const STEPS_AHEAD = 7;

export interface Sight {
  setup: TotemsSetup;
  stage: Stage;
  moves: TotemsMoveView[];
  /** A turn of a table that has not happened yet. */
  preview: TotemsTurnView | null;
}

/** The table that is turning or frozen, or has just been, until the dice take the eye elsewhere. */
function tableInPlay({ stage: { spectacle, notice, dice, frozen }, preview }: Sight): number | null {
  if (preview) return preview.table;
  if (spectacle && "table" in spectacle.event) return spectacle.event.table;
  return notice?.event.type === "table_turned" && dice.length === 0 ? notice.event.table : frozen;
}

function around([x, y]: Point, reach: number): Point[] {
  return [
    [x - reach, y - reach],
    [x + reach, y + reach],
  ];
}

export function pointsOfInterest(sight: Sight): Point[] {
  const { setup, stage, moves } = sight;
  const pointsOf = (spaces: number[]) => spaces.map((space) => setup.spaces[space].at);
  const table = tableInPlay(sight);
  if (table !== null) return around(setup.turntables[table].at, setup.turntables[table].radius * 0.8);
  if (stage.walk) return pointsOf(stage.walk);

  const pawn = stage.pawns[stage.mover];
  if (stage.spectacle) return pointsOf([pawn.space]);
  if (moves.length > 0) return pointsOf([pawn.space, ...moves.flatMap((move) => move.path)]);
  return pointsOf([pawn.space, ...wayToGoal(setup, pawn).slice(0, STEPS_AHEAD)]);
}

/** Between one turn's end and the next one's first card or roll, nothing is happening. */
export function isAction({ stage, preview }: Sight): boolean {
  const rolled = stage.dice.length > 0 && stage.notice?.event.type !== "rolled_for_first";
  return rolled || preview !== null || stage.spectacle !== null;
}
