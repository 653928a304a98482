import { pawnArt } from "../seats";
import type { Setup, Turning } from "../types";
import { degreesOf, distance, geometryOf } from "./geometry";

/** Where a turn would carry each rider: an arc to a ghost of the pawn. */
export function TurnPreview({ setup, turning }: { setup: Setup; turning: Turning }) {
  const { step } = geometryOf(setup);
  const { at, radius } = setup.turntables[turning.table];
  const sweep = degreesOf(turning.quarters) > 0 ? 1 : 0;
  const size = step * 1.5;
  return (
    <svg class="tt-overlay tt-turn-preview" viewBox={`0 0 ${setup.width} ${setup.height}`}>
      <circle class="rim" cx={at[0]} cy={at[1]} r={radius} stroke-width={step * 0.18} />
      {turning.riders.map((rider) => {
        const [from, to] = [setup.spaces[rider.from].at, setup.spaces[rider.to].at];
        const arc = `M${from}A${distance(at, from)} ${distance(at, from)} 0 0 ${sweep} ${to}`;
        return (
          <g key={rider.seat}>
            <path class="casing" d={arc} stroke-width={step * 0.3} />
            <path class="glow arc" d={arc} stroke-width={step * 0.16} pathLength={10} />
            <circle class="landing" cx={to[0]} cy={to[1]} r={step * 0.45} stroke-width={step * 0.08} />
            <use
              href={`#art-${pawnArt(setup, rider.seat)}`}
              x={to[0] - size / 2}
              y={to[1] - size * 0.85}
              width={size}
              height={size}
            />
          </g>
        );
      })}
    </svg>
  );
}
