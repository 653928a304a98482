/** A turntable's four lanes stay alike: whatever is done to one is done to all, a quarter turn apart. */
import { range, replaced, without } from "../../../../workshop/lists";
import type { Point } from "../../board/geometry";
import type { BoardDoc, SpaceDoc, TurntableDoc } from "./document";
import { bearing, between, minus, plus, rotated, rounded, scaled } from "./points";
import { changeSpaces, removeSpaces, unusedName } from "./roads";

const LANES = ["a", "b", "c", "d"];
const USUAL_LENGTH = 4;
const RADIUS_A_SPACE = 59;

/** The first lane, from the west gate to the north one, in radii. */
const CURVE: Point[] = [
  [-0.78, -0.186],
  [-0.432, -0.186],
  [-0.186, -0.432],
  [-0.186, -0.78],
];

function alongCurve(place: number, length: number): Point {
  const along = (CURVE.length - 1) * (length === 1 ? 0.5 : place / (length - 1));
  const segment = Math.min(Math.floor(along), CURVE.length - 2);
  return between(CURVE[segment], CURVE[segment + 1], along - segment);
}

/** The index of the turntable that a space is on, or -1. */
export function tableUnder({ turntables }: BoardDoc, id: string): number {
  return turntables.findIndex(({ lanes }) => lanes.some((lane) => lane.includes(id)));
}

/** A space and its like in the other lanes, lane by lane. A space on the ground has none. */
export function siblingsOf(board: BoardDoc, id: string): string[] {
  const lanes = board.turntables[tableUnder(board, id)]?.lanes ?? [[id]];
  const place = Math.max(...lanes.map((lane) => lane.indexOf(id)));
  return lanes.map((lane) => lane[place]);
}

export function moveSpace(board: BoardDoc, id: string, to: Point): BoardDoc {
  const siblings = siblingsOf(board, id);
  const hub = board.turntables[tableUnder(board, id)]?.at ?? to;
  return changeSpaces(board, siblings, (space) => {
    const quarters = siblings.indexOf(space.id) - siblings.indexOf(id);
    return { at: rounded(plus(hub, rotated(minus(to, hub), 90 * quarters))) };
  });
}

/** Moves, resizes or turns a disc together with its spaces. */
export function reshapeTable(board: BoardDoc, index: number, change: Partial<TurntableDoc>, degrees = 0): BoardDoc {
  const before = board.turntables[index];
  const table = { ...before, ...change };
  const carried = changeSpaces(board, table.lanes.flat(), ({ at }) => ({
    at: rounded(plus(table.at, rotated(scaled(minus(at, before.at), table.radius / before.radius), degrees))),
  }));
  return { ...carried, turntables: replaced(board.turntables, index, table) };
}

/** Each kind keeps its place. One that the lane no longer reaches takes the last plain place, while there is one. */
function refitted(kinds: SpaceDoc["kind"][], length: number): SpaceDoc["kind"][] {
  const fitted = Array.from({ length }, (_, place) => kinds.at(place));
  for (const kind of kinds.slice(length).filter(Boolean)) {
    const free = fitted.lastIndexOf(undefined);
    if (free >= 0) fitted[free] = kind;
  }
  return fitted;
}

/** Lays out a disc's lanes afresh, with their kinds. Their roads stay joined, and the gates face the same way. */
export function layLanes(board: BoardDoc, index: number, length: number): BoardDoc {
  const { at: hub, lanes: old } = board.turntables[index];
  const find = (id?: string) => board.spaces.find((space) => space.id === id);
  const gate = find(old[0][0]);
  const facing = gate ? bearing(minus(gate.at, hub)) - bearing(alongCurve(0, old[0].length)) : 0;
  const radius = RADIUS_A_SPACE * Math.max(length, 3);

  const kinds = refitted(
    old[0].map((id) => (find(id)?.kind === "plain" ? undefined : find(id)?.kind)),
    length,
  );
  const entrances = old.map((lane) => lane[0]);
  const cleared = removeSpaces(
    board,
    old.flatMap((lane) => lane.slice(1)),
  );
  const ground = { ...cleared, spaces: cleared.spaces.filter(({ id }) => !entrances.includes(id)) };
  const prefix = unusedName(ground, (number) => `t${number}.`);
  const lanes = LANES.map((letter) => range(1, length).map((place) => `${prefix}${letter}${place}`));
  const renamed = (id: string) => lanes[entrances.indexOf(id)]?.[0] ?? id;

  const laid = lanes.flatMap((lane, quarter) =>
    lane.map((id, place): SpaceDoc => ({
      id,
      kind: kinds[place],
      at: rounded(plus(hub, rotated(scaled(alongCurve(place, length), radius), facing + 90 * quarter))),
      next: place + 1 < length ? [lane[place + 1]] : (find(old[quarter].at(-1))?.next.map(renamed) ?? []),
    })),
  );
  return {
    ...board,
    spaces: [...ground.spaces.map((space) => ({ ...space, next: space.next.map(renamed) })), ...laid],
    turntables: replaced(board.turntables, index, { at: hub, radius, lanes }),
  };
}

export function addTable(board: BoardDoc, at: Point): BoardDoc {
  const bare = { at: rounded(at), radius: 0, lanes: LANES.map(() => []) };
  return layLanes({ ...board, turntables: [...board.turntables, bare] }, board.turntables.length, USUAL_LENGTH);
}

export function removeTable(board: BoardDoc, index: number): BoardDoc {
  return { ...removeSpaces(board, board.turntables[index].lanes.flat()), turntables: without(board.turntables, index) };
}
