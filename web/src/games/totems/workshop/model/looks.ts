/** What would be drawn badly on a board, though the rules do not mind. */
import { distance } from "../../board/geometry";
import type { BoardDoc } from "./document";
import { placeOf, radiusOf, thingsIn, type Thing } from "./things";
import { tableUnder } from "./turntables";

export interface Blemish {
  kind: "overlap" | "underCentre" | "offBoard";
  thing: Thing;
  /** What it meets. */
  other?: Thing;
}

/** Pictures do not fill their circles, so two may meet by this share of their radii unnoticed. */
const SLACK = 0.2;

export function blemishesOf(board: BoardDoc, step: number): Blemish[] {
  const discs = thingsIn(board, "spaces", "turntables", "corners").map((thing) => {
    const space = thing.list === "spaces" ? board.spaces[thing.index] : undefined;
    const table = space ? tableUnder(board, space.id) : thing.list === "turntables" ? thing.index : -1;
    const reach = (1 - SLACK) * radiusOf(board, thing, step);
    return { thing, at: placeOf(board, thing), reach, table, isCentre: space?.kind === "centre" };
  });

  const blemishes: Blemish[] = [];
  discs.forEach((one, place) => {
    const [x, y] = one.at;
    if (Math.min(x, y, board.width - x, board.height - y) < one.reach)
      blemishes.push({ kind: "offBoard", thing: one.thing });

    for (const other of discs.slice(0, place)) {
      const ridesIt = one.thing.list === "turntables" && other.table === one.table;
      if (ridesIt || distance(one.at, other.at) >= one.reach + other.reach) continue;
      if (one.isCentre || other.isCentre)
        blemishes.push({ kind: "underCentre", thing: (one.isCentre ? other : one).thing });
      else blemishes.push({ kind: "overlap", thing: one.thing, other: other.thing });
    }
  });
  return blemishes;
}
