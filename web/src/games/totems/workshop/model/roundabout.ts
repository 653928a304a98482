/** A turntable with one ring road, which is both the way round it and where turned pawns come out. */
import { TotemsLimits } from "../../../../generated/protocol";
import { range } from "../../../../workshop/lists";
import type { Point } from "../../board/geometry";
import type { BoardDoc } from "./document";
import { plus, rotated } from "./points";
import { addSpace, toggleLink } from "./roads";
import { addTable } from "./turntables";

const RING_SPACES = 9;
/** From the disc's rim to the ring, in the board's units. */
const RING_GAP = 66;
/** With the fork, the merge and four lanes of four. */
const ALL_SPACES = RING_SPACES + 2 + 16;
// Where the lanes come out, counting the fork as 0.
const SOUTH_GATE = 3;
const EAST_GATE = 7;

export function hasRoomForRoundabout({ spaces, turntables }: BoardDoc): boolean {
  return turntables.length < TotemsLimits.turntables && spaces.length + ALL_SPACES <= TotemsLimits.spaces;
}

/** The ring runs from the fork in the west, by south and east, to the merge in the north, which is the last space. */
export function addRoundabout(start: BoardDoc, hub: Point, after?: string): BoardDoc {
  let board = addTable(start, hub);
  const { radius, lanes } = board.turntables.at(-1)!;
  const ring: string[] = [];
  for (const place of range(0, RING_SPACES + 1)) {
    const at = plus(hub, rotated([-(radius + RING_GAP), 0], (-270 * place) / (RING_SPACES + 1)));
    board = addSpace(board, at, ring.at(-1) ?? after);
    ring.push(board.spaces.at(-1)!.id);
  }

  const exits = [ring.at(-1)!, ring[EAST_GATE], ring[SOUTH_GATE], ring[0]];
  board = toggleLink(board, ring[0], lanes[0][0]);
  return lanes.reduce((joined, lane, quarter) => toggleLink(joined, lane.at(-1)!, exits[quarter]), board);
}
