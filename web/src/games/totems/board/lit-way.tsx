import { useId } from "preact/hooks";
import type { TotemsPawnView, TotemsSetup } from "../../../generated/protocol";
import { wayToGoal } from "../standings";
import { geometryOf, squareAt } from "./geometry";

/**
 * The shortest way to the pawn's next goal, as a band of light along both kerbs, and a star round the goal. It leaves
 * the spaces themselves clear. It is only as large as the way, and a layer of its own, so the board is never redrawn.
 */
export function LitWay({ setup, pawn }: { setup: TotemsSetup; pawn: TotemsPawnView }) {
  const mask = useId();
  const way = wayToGoal(setup, pawn);
  if (way.length === 0) return null;
  const { step } = geometryOf(setup);
  const points = [pawn.space, ...way].map((space) => setup.spaces[space].at);
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs) - step, Math.min(...ys) - step];
  const box = { x, y, width: Math.max(...xs) + step - x, height: Math.max(...ys) + step - y };
  const goal = points[points.length - 1];
  const line = points.join(" ");

  return (
    <>
      <svg
        class="tt-lit-way"
        viewBox={`${x} ${y} ${box.width} ${box.height}`}
        style={{
          left: `${(x / setup.width) * 100}%`,
          top: `${(y / setup.height) * 100}%`,
          width: `${(box.width / setup.width) * 100}%`,
          height: `${(box.height / setup.height) * 100}%`,
        }}
      >
        <mask id={mask} maskUnits="userSpaceOnUse" {...box}>
          <rect {...box} fill="white" />
          <polyline points={line} stroke="black" stroke-width={step * 0.95} />
          <circle cx={goal[0]} cy={goal[1]} r={step} fill="black" />
        </mask>
        <g mask={`url(#${mask})`}>
          <polyline class="casing" points={line} stroke-width={step * 1.36} />
          <polyline class="glow" points={line} stroke-width={step * 1.28} />
        </g>
      </svg>
      <svg class="tt-goal" viewBox="-50 -50 100 100" style={squareAt(setup, goal, step * 3.2)}>
        {[0, 45, 90, 135, 180, 225, 270, 315].map((angle) => (
          <path key={angle} d="M-8-31 0-48 8-31z" transform={`rotate(${angle})`} />
        ))}
      </svg>
    </>
  );
}
