import type { TotemsSetup } from "../../../generated/protocol";

export type Point = [x: number, y: number];

export interface Geometry {
  /** The median distance between linked spaces. The board is drawn in multiples of it. */
  step: number;
  /** By space: the fewest arrows from there to Start. */
  spacesToGo: number[];
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

function measureWayHome({ spaces }: TotemsSetup): number[] {
  const toGo = spaces.map((space) => (space.kind === "start" ? 0 : Infinity));
  const leadingTo = spaces.map((): number[] => []);
  spaces.forEach((space, index) => space.next.forEach((next) => leadingTo[next].push(index)));
  const queue = [toGo.indexOf(0)];
  for (const reached of queue) {
    for (const earlier of leadingTo[reached]) {
      if (toGo[earlier] !== Infinity) continue;
      toGo[earlier] = toGo[reached] + 1;
      queue.push(earlier);
    }
  }
  return toGo;
}

const measured = new WeakMap<TotemsSetup, Geometry>();

export function geometryOf(setup: TotemsSetup): Geometry {
  if (!measured.has(setup)) {
    const links = setup.spaces.flatMap((space) => space.next.map((next) => distance(space.at, setup.spaces[next].at)));
    links.sort((a, b) => a - b);
    measured.set(setup, { step: links[Math.floor(links.length / 2)], spacesToGo: measureWayHome(setup) });
  }
  return measured.get(setup)!;
}

export function destination({ path }: { path: number[] }): number {
  return path[path.length - 1];
}

export function tableUnder(setup: TotemsSetup, space: number): number | null {
  const table = setup.turntables.findIndex(({ lanes }) => lanes.some((lane) => lane.includes(space)));
  return table < 0 ? null : table;
}

/** Clockwise, the short way round. */
export function degreesOf(quarters: number): number {
  return quarters === 3 ? -90 : quarters * 90;
}

/** The style of a square of the board, centred on a point. */
export function squareAt(setup: TotemsSetup, [x, y]: Point, size: number) {
  return {
    left: `${((x - size / 2) / setup.width) * 100}%`,
    top: `${((y - size / 2) / setup.height) * 100}%`,
    width: `${(size / setup.width) * 100}%`,
    height: `${(size / setup.height) * 100}%`,
  };
}
