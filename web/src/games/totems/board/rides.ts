/** What a ride on a turntable does to the rider's way. */
import type { TotemsRider, TotemsSetup } from "../../../generated/protocol";
import { texts } from "../../../i18n/texts";
import { geometryOf, tableUnder } from "./geometry";

/** The road that a lane leads to: the one that the crossing takes, a longer one onward, or one back to the table. */
export type Facing = "ahead" | "detour" | "back";

function shortestWayHome(setup: TotemsSetup, from: number): number[] {
  const { spacesToGo } = geometryOf(setup);
  const way = [from];
  for (let toGo = spacesToGo[from] - 1; toGo >= 0 && toGo < Infinity; toGo--) {
    way.push(setup.spaces[way[way.length - 1]].next.find((next) => spacesToGo[next] === toGo)!);
  }
  return way;
}

/** `space` is on a turntable. */
export function facingFrom(setup: TotemsSetup, space: number): Facing {
  const { lanes } = setup.turntables[tableUnder(setup, space)!];
  const lane = lanes.find((spaces) => spaces.includes(space))!;
  const disc = lanes.flat();
  const leadsInto = (road: number, spaces: number[]) =>
    !disc.includes(road) && setup.spaces[road].next.some((next) => spaces.includes(next));
  if (shortestWayHome(setup, space).some((road) => leadsInto(road, disc))) return "back";
  return setup.spaces.some((_, road) => leadsInto(road, lane)) ? "ahead" : "detour";
}

function describeWayChange(extraSpaces: number): string {
  const t = texts("totems").wayChange;
  if (extraSpaces === 0) return t.same;
  return extraSpaces > 0 ? t.longer({ count: extraSpaces }) : t.shorter({ count: -extraSpaces });
}

/** How many spaces the ride adds to the rider's way. */
export function setbackOf(setup: TotemsSetup, { from, to }: TotemsRider): number {
  const { spacesToGo } = geometryOf(setup);
  return spacesToGo[to] - spacesToGo[from];
}

/** For example: "on the way back, 7 spaces further to go". */
export function describeRide(setup: TotemsSetup, rider: TotemsRider): string {
  const t = texts("totems");
  return `${t.facing[facingFrom(setup, rider.to)]}, ${describeWayChange(setbackOf(setup, rider))}`;
}
