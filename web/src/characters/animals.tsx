import type { ComponentChildren, JSX } from "preact";
import { BRASS, BROWN, CREAM, HONEY, LEAF, NAVY, ORANGE, PINK, RED, SAND, SKY, SLATE, TIN } from "./paints";

type Group = { children: ComponentChildren };
type Painted = { d: string; fill: string };

/**
 * A 48 by 48 portrait with x = 0 down its middle. It is drawn twice: first with a wide cream stroke, which leaves a rim
 * that parts it from a disc of any colour.
 */
export function Portrait({ children }: Group): JSX.Element {
  return (
    <g transform="translate(24)" stroke-linecap="round" stroke-linejoin="round">
      <g stroke={CREAM} stroke-width="2.6">
        {children}
      </g>
      <g stroke={NAVY} stroke-width="0.85">
        {children}
      </g>
    </g>
  );
}

/** Draws its children and their mirror image. */
export function Pair({ children }: Group): JSX.Element {
  return (
    <g>
      {children}
      <g transform="scale(-1 1)">{children}</g>
    </g>
  );
}

/** An outlined shape, or a bare line if it has no fill. */
export function Shape({ d, fill = "none" }: { d: string; fill?: string }): JSX.Element {
  return <path d={d} fill={fill} />;
}

/** A marking without an outline. */
export function Patch({ d, fill }: Painted): JSX.Element {
  return <path d={d} fill={fill} stroke="none" />;
}

export function Oval({
  x = 0,
  y,
  r,
  ry = r,
  fill,
}: {
  x?: number;
  y: number;
  r: number;
  ry?: number;
  fill: string;
}): JSX.Element {
  return <ellipse cx={x} cy={y} rx={r} ry={ry} fill={fill} />;
}

export function Eye({ x = 6, y = 25 }: { x?: number; y?: number }): JSX.Element {
  return (
    <g stroke="none">
      <Oval x={x} y={y} r={2} ry={2.4} fill={NAVY} />
      <Oval x={x - 0.5} y={y - 0.9} r={0.7} fill={CREAM} />
    </g>
  );
}

export function Cheeks({ x = 10, y = 29, fill = PINK }: { x?: number; y?: number; fill?: string }): JSX.Element {
  return (
    <g stroke="none" opacity="0.7">
      <Pair>
        <Oval x={x} y={y} r={2.2} ry={1.5} fill={fill} />
      </Pair>
    </g>
  );
}

export function Shoulders({ fill }: { fill: string }): JSX.Element {
  return <Oval y={48} r={17} ry={13} fill={fill} />;
}

export function BowTie({ fill }: { fill: string }): JSX.Element {
  return (
    <g>
      <Shape d="M-7 38v8l14-8v8z" fill={fill} />
      <Oval y={42} r={2} fill={fill} />
    </g>
  );
}

function Neckerchief({ fill }: { fill: string }) {
  return (
    <g>
      <Shape d="M-11 35q-1 6 11 7 12-1 11-7z" fill={fill} />
      <Pair>
        <Shape d="M0 41q7 0 7 5-6 1-7-5z" fill={fill} />
      </Pair>
      <Oval y={41.5} r={1.8} fill={fill} />
    </g>
  );
}

export function DriversCap({ fill }: { fill: string }): JSX.Element {
  return (
    <g>
      <Shape d="M-9 15q-5-10 9-10t9 10z" fill={fill} />
      <Shape d="M-5 13V8m5 5V7m5 6V8" />
      <Shape d="M-11 16q11-6 22 0-11 4-22 0z" fill={fill} />
    </g>
  );
}

function ConductorsHat({ fill }: { fill: string }) {
  return (
    <g>
      <Shape d="M-9 13l-3-6q12-6 24 0l-3 6z" fill={fill} />
      <Shape d="M-10 14q10 7 20 0z" fill={NAVY} />
      <Shape d="M-9 11H9v3H-9z" fill={BRASS} />
      <Oval y={9} r={2} fill={BRASS} />
    </g>
  );
}

function Muzzle({ fill = NAVY }: { fill?: string }) {
  return (
    <g>
      <Shape d="M-4 33q3 2 4-2 1 4 4 2" />
      <Shape d="M-2 29q2-1 4 0 0 2-2 2t-2-2z" fill={fill} />
    </g>
  );
}

export type Animal =
  "fox" | "bear" | "owl" | "cat" | "hare" | "frog" | "panda" | "pig" | "penguin" | "hedgehog" | "lion" | "mouse";

export const ANIMALS: Record<Animal, () => JSX.Element> = {
  fox: () => (
    <Portrait>
      <Shoulders fill={ORANGE} />
      <Neckerchief fill={SKY} />
      <Pair>
        <Shape d="M3 15q4-8 11-10 3 8 0 17z" fill={ORANGE} />
        <Patch d="M7 15l6-6v10z" fill={NAVY} />
      </Pair>
      <Shape d="M-19 27l4-3q2-11 15-11t15 11l4 3Q12 36 0 39q-12-3-19-12z" fill={ORANGE} />
      <Shape d="M-19 27q15-2 19 6 4-8 19-6Q12 36 0 39q-12-3-19-12z" fill={CREAM} />
      <Pair>
        <Eye y={24} />
        <Shape d="M0 33q2 4 5 0" />
      </Pair>
      <Oval y={32} r={2} ry={1.4} fill={NAVY} />
    </Portrait>
  ),
  bear: () => (
    <Portrait>
      <Shoulders fill={SKY} />
      <Pair>
        <Oval x={13} y={15} r={5} fill={HONEY} />
        <Oval x={13} y={15} r={2} fill={SAND} />
        <Oval x={6} y={43} r={1.4} fill={BRASS} />
      </Pair>
      <Oval y={26} r={15} ry={13} fill={HONEY} />
      <Oval y={32} r={7} ry={5} fill={SAND} />
      <Pair>
        <Eye y={24} />
      </Pair>
      <Cheeks y={28} />
      <Muzzle />
      <DriversCap fill={SKY} />
    </Portrait>
  ),
  owl: () => (
    <Portrait>
      <Shoulders fill={BROWN} />
      <Oval y={48} r={10} ry={13} fill={SAND} />
      <Shape d="M-14 17q-3-4-2-9l8 4q8-3 16 0l8-4q1 5-2 9c9 29-37 29-28 0z" fill={HONEY} />
      <Patch d="M0 19c15-12 21 15 0 16-21-1-15-28 0-16z" fill={SAND} />
      <Pair>
        <Oval x={6.5} y={24} r={6.5} fill={BRASS} />
        <Oval x={6.5} y={24} r={4.5} fill={CREAM} />
        <Eye y={24} />
      </Pair>
      <Shape d="M-3 29l3-2 3 2-3 5z" fill={ORANGE} />
      <BowTie fill={LEAF} />
    </Portrait>
  ),
  cat: () => (
    <Portrait>
      <Shoulders fill={SLATE} />
      <Shape d="M-14 20q-2-7 0-13l9 6H5l9-6q2 6 0 13c9 24-37 24-28 0z" fill={CREAM} />
      <Patch d="M1 13.5h4l8.7-5.5q1.5 6-.3 12l2 8Q2 31 1 14z" fill={ORANGE} />
      <Pair>
        <Patch d="M8 14l4-3v7z" fill={PINK} />
        <Eye />
        <Shape d="M12 30l6-1m-7 3l6 2" />
      </Pair>
      <Cheeks x={8} />
      <Muzzle fill={PINK} />
      <BowTie fill={RED} />
    </Portrait>
  ),
  hare: () => (
    <Portrait>
      <Shoulders fill={SKY} />
      <Neckerchief fill={RED} />
      <Pair>
        <Shape d="M2 20Q0 4 9 3q5 6-1 18z" fill={SAND} />
        <Patch d="M5 18Q3 9 8 6q2 5-3 12z" fill={PINK} />
      </Pair>
      <Shape d="M0 17c15 0 20 22 0 22s-15-22 0-22z" fill={SAND} />
      <Shape d="M-2 33.6V36h4v-2.4L0 32zM0 32v4" fill={CREAM} />
      <Cheeks x={8} y={30} />
      <Pair>
        <Eye x={5} y={26} />
      </Pair>
      <Muzzle fill={PINK} />
    </Portrait>
  ),
  frog: () => (
    <Portrait>
      <Shoulders fill={SKY} />
      <Shape d="M-15 21c-5-16 13-17 13-6h4c0-11 18-10 13 6 13 23-43 23-30 0z" fill={LEAF} />
      <Pair>
        <Oval x={9} y={16} r={4} fill={CREAM} />
        <Eye x={8.5} y={16} />
        <Shape d="M2 23v1" />
      </Pair>
      <Shape d="M-9 27q9 2 18 0C6 36-6 36-9 27z" fill={RED} />
      <Cheeks x={13} y={26} />
      <BowTie fill={BRASS} />
    </Portrait>
  ),
  panda: () => (
    <Portrait>
      <Shoulders fill={NAVY} />
      <Neckerchief fill={LEAF} />
      <Pair>
        <Oval x={12} y={13} r={5} fill={NAVY} />
      </Pair>
      <Oval y={25} r={16} ry={13} fill={CREAM} />
      <Pair>
        <Shape d="M4 21c6-5 13 7 5 8-4 0-8-5-5-8z" fill={NAVY} />
        <Oval x={6.8} y={24} r={2.9} ry={3.2} fill={CREAM} />
        <Eye x={6.5} y={24} />
      </Pair>
      <Cheeks y={31.5} />
      <Muzzle />
    </Portrait>
  ),
  pig: () => (
    <Portrait>
      <Shoulders fill={SLATE} />
      <Oval y={26} r={15} ry={14} fill={PINK} />
      <Pair>
        <Shape d="M8 13q9-7 12 8-7 0-12-8z" fill={PINK} />
        <Shape d="M0 14q7 0 11 3l2 3q-5-3-13-3z" fill={BROWN} />
        <Oval x={5} y={14} r={5} fill={BRASS} />
        <Oval x={5} y={14} r={3} fill={SKY} />
        <Eye x={7} />
      </Pair>
      <Cheeks y={30} fill={RED} />
      <Oval y={30} r={5.5} ry={4} fill={PINK} />
      <Shape d="M-2 29v2m4-2v2m-6 5q4 3 8 0" />
    </Portrait>
  ),
  penguin: () => (
    <Portrait>
      <Shoulders fill={SLATE} />
      <Oval y={26} r={14} ry={15} fill={SLATE} />
      <Patch d="M0 23c7-11 17 4 8 13l3 12h-22l3-12c-9-9 1-24 8-13z" fill={CREAM} />
      <Pair>
        <Eye x={5} y={26} />
      </Pair>
      <Cheeks x={7.5} y={31} />
      <Shape d="M-4 31q4-4 8 0-4 6-8 0z" fill={ORANGE} />
      <Shape d="M-2 39h4l-1 2 2 7h-6l2-7z" fill={RED} />
      <ConductorsHat fill={SKY} />
    </Portrait>
  ),
  hedgehog: () => (
    <Portrait>
      <Shape
        d="M-14 40l-5-6 3-2-5-6 4-2-3-7h5l-1-7 6 1 2-6 5 3 3-5 3 5 5-3 2 6 6-1-1 7h5l-3 7 4 2-5 6 3 2-5 6z"
        fill={BROWN}
      />
      <Shoulders fill={SLATE} />
      <Neckerchief fill={BRASS} />
      <Pair>
        <Oval x={11} y={20} r={3} fill={PINK} />
      </Pair>
      <Shape d="M0 21c12-12 21 12 0 18-21-6-12-30 0-18z" fill={SAND} />
      <Pair>
        <Eye x={5} y={26} />
        <Shape d="M0 33q2 4 5 0" />
      </Pair>
      <Cheeks x={8} y={30} />
      <Oval y={31} r={2} fill={NAVY} />
    </Portrait>
  ),
  lion: () => (
    <Portrait>
      <Shoulders fill={SLATE} />
      <Shape d="M-7 10q-10-2-10 8-7 6-1 13-1 9 9 10 9 7 18 0 10-1 9-10 6-7-1-13 0-10-10-8z" fill={ORANGE} />
      <Pair>
        <Oval x={11} y={17} r={3} fill={BRASS} />
      </Pair>
      <Oval y={26} r={12} fill={BRASS} />
      <Patch d="M0 27c11 1 8 10 0 10s-11-9 0-10z" fill={CREAM} />
      <Pair>
        <Eye x={5} y={24} />
      </Pair>
      <Muzzle />
      <ConductorsHat fill={RED} />
    </Portrait>
  ),
  mouse: () => (
    <Portrait>
      <Shoulders fill={RED} />
      <Pair>
        <Oval x={4} y={43} r={1.4} fill={BRASS} />
      </Pair>
      <Pair>
        <Oval x={12} y={16} r={8} fill={TIN} />
        <g stroke="none">
          <Oval x={12} y={16.5} r={5} fill={PINK} />
        </g>
      </Pair>
      <Shape d="M0 17c16 0 15 18 0 22-15-4-16-22 0-22z" fill={TIN} />
      <Pair>
        <Eye x={5} y={26} />
        <Shape d="M7 31l9-1m-9 3l8 2M0 33q2 4 4 1" />
      </Pair>
      <Oval y={31} r={2} fill={PINK} />
      <Shape d="M-5 18v-7q5-2 10 0v7q-5 2-10 0z" fill={RED} />
      <Shape d="M-5 15H5v3H-5z" fill={BRASS} />
    </Portrait>
  ),
};
