import { useLayoutEffect, useRef } from "preact/hooks";
import type { TotemsSetup } from "../../../generated/protocol";
import { Picture } from "../pictures";
import type { Stage } from "../playback/stage";
import { pawnArt, sideOf } from "../seats";
import { degreesOf, geometryOf, squareAt, type Point } from "./geometry";
import { useStrides } from "./use-strides";

const STEPS_TALL = 1.6;

/** Pawns that share a space stand side by side. */
function standingPoint(setup: TotemsSetup, { pawns }: Stage, seat: number): Point {
  const company = pawns.flatMap((pawn, other) => (pawn.space === pawns[seat].space ? [other] : []));
  const offset = company.indexOf(seat) - (company.length - 1) / 2;
  const [x, y] = setup.spaces[pawns[seat].space].at;
  return [x + offset * geometryOf(setup).step * 0.6, y];
}

function Pawn({ setup, stage, seat }: { setup: TotemsSetup; stage: Stage; seat: number }) {
  const element = useRef<HTMLDivElement>(null);
  const figure = useRef<HTMLDivElement>(null);
  const { spin, walk, beatMs } = stage;
  const pawn = stage.pawns[seat];
  const size = geometryOf(setup).step * STEPS_TALL;
  const [x, y] = standingPoint(setup, stage, seat);
  const shift = (dx: number, dy: number) => `translate(${(dx / size) * 100}%, ${(dy / size) * 100}%)`;
  const riding = spin?.riders.some((rider) => rider.seat === seat);
  const moving = seat === stage.mover;

  useLayoutEffect(() => {
    if (!spin || !riding) return;
    const [cx, cy] = setup.turntables[spin.table].at;
    const upright = (angle: number) =>
      `${shift(cx, cy)} rotate(${angle}deg) ${shift(x - cx, y - cy)} rotate(${-angle}deg)`;
    const transform = [upright(-degreesOf(spin.quarters)), upright(0)];
    const animation = element.current!.animate({ transform }, { duration: beatMs, easing: "ease-in-out" });
    return () => animation.cancel();
  }, [spin]);

  useLayoutEffect(() => {
    if (walk && moving) figure.current!.animate({ transform: ["none", "translateY(-22%)", "none"] }, beatMs);
  }, [pawn.space]);

  return (
    <div
      ref={element}
      class={`tt-pawn${moving ? " moving" : ""}${pawn.misses_turn ? " resting" : ""}`}
      data-space={pawn.space}
      data-floats
      style={{
        ...squareAt(setup, [0, 0], size),
        transform: shift(x, y),
        transitionDuration: `${riding ? 0 : beatMs}ms`,
      }}
    >
      <div ref={figure} class="tt-figure">
        <Picture name={pawnArt(setup, seat)} />
        {pawn.captive && (
          <span class="tt-passenger">
            <Picture name={sideOf(setup, seat).captive_art} />
          </span>
        )}
      </div>
    </div>
  );
}

export function Pawns({ setup, stage }: { setup: TotemsSetup; stage: Stage }) {
  const shown = useStrides(stage);
  return (
    <>
      {shown.pawns.map((_, seat) => (
        <Pawn key={seat} setup={setup} stage={shown} seat={seat} />
      ))}
    </>
  );
}
