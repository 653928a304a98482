import type { ComponentChildren, JSX } from "preact";
import { BowTie, Cheeks, DriversCap, Eye, Oval, Pair, Portrait, Shape, Shoulders } from "./animals";
import { BRASS, CREAM, LEAF, NAVY, ORANGE, PINK, RED, SAND, SKY, SLATE, TIN } from "./paints";

const BOX = "M-10 14h20q3 0 3 3v18q0 3-3 3h-20q-3 0-3-3V17q0-3 3-3z";
const DOME = "M-13 25c0-17 26-17 26 0v8q0 5-5 5H-8q-5 0-5-5z";
const DENTED_CAN = "M-13 16l25-3 1 5-2 2 2 2 1 15-26 1z";
const BUCKET = "M-10 14h20l4 23q-14 3-28 0l2-11 2-2-1-2z";

/** What all robots share: riveted shoulders, bolts for ears and a tin head of the given outline. */
function Robot({
  head,
  fill,
  coat,
  children,
}: {
  head: string;
  fill: string;
  coat: string;
  children: ComponentChildren;
}) {
  return (
    <Portrait>
      <Shoulders fill={coat} />
      <Shape d="M-5 36v6H5v-6zm0 4H5" fill={TIN} />
      <Pair>
        <Shape d="M11 22h5v2h2v4h-2v2h-5z" fill={TIN} />
      </Pair>
      <Shape d={head} fill={fill} />
      <Pair>
        <Oval x={10} y={35} r={0.2} fill={NAVY} />
        <Oval x={10} y={42} r={0.2} fill={NAVY} />
      </Pair>
      {children}
    </Portrait>
  );
}

function LampEye({ x = 6, r = 4 }: { x?: number; r?: number }) {
  return (
    <g>
      <Oval x={x} y={24} r={r} fill={CREAM} />
      <Eye x={x} y={24} />
    </g>
  );
}

function Eyes() {
  return (
    <Pair>
      <LampEye />
    </Pair>
  );
}

function Lashes() {
  return (
    <Pair>
      <Shape d="M8.5 21L10 19.5m0 3l1.5-1" />
    </Pair>
  );
}

function Grin() {
  return <Shape d="M-6 31H6q0 4-4 4h-4q-4 0-4-4zm4 0v4m4-4v4" fill={CREAM} />;
}

function Smile() {
  return <Shape d="M-5 31q5 1 10 0c-2 5-8 5-10 0z" fill={RED} />;
}

function Pearls() {
  return (
    <Pair>
      <Oval x={9} y={40} r={2} fill={CREAM} />
      <Oval x={6} y={42} r={2} fill={CREAM} />
      <Oval x={2} y={43} r={2} fill={CREAM} />
    </Pair>
  );
}

function WindUpKey() {
  return <Shape d="M-1 14v-4c-10 5-10-9 1-4 11-5 11 9 1 4v4z" fill={BRASS} />;
}

export const ROBOTS: Record<"easy" | "normal" | "strong", (() => JSX.Element)[]> = {
  easy: [
    () => (
      <Robot head={DENTED_CAN} fill={SKY} coat={RED}>
        <WindUpKey />
        <LampEye x={-5} r={5} />
        <Eye />
        <Shape d="M-7 31q8 3 15-1" />
        <Shape d="M-2 32v3h5v-3.4z" fill={CREAM} />
      </Robot>
    ),
    () => (
      <Robot head={BUCKET} fill={PINK} coat={LEAF}>
        <g transform="rotate(14 3 11)">
          <Shape d="M3 11C-10-2-10 22 3 11c13-13 13 11 0 0z" fill={RED} />
        </g>
        <Oval x={3} y={11} r={2} fill={BRASS} />
        <LampEye x={-5} />
        <LampEye x={5} r={5} />
        <Lashes />
        <Shape d="M-5 31l10 1q-6 8-10-1z" fill={RED} />
      </Robot>
    ),
    () => (
      <Robot head={BUCKET} fill={LEAF} coat={ORANGE}>
        <Shape d="M-13 16l11-8 1-5 4 1v4l10 7z" fill={TIN} />
        <Eye x={-5} />
        <LampEye x={5} r={5} />
        <Shape d="M0 33c0 7 6 6 5-1z" fill={RED} />
        <Shape d="M-7 31q6 4 14 0" />
      </Robot>
    ),
    () => (
      <Robot head={DENTED_CAN} fill={SAND} coat={SKY}>
        <Cheeks x={9} y={31} fill={RED} />
        <Pair>
          <Shape d="M9 15c6-8 14 0 12 7-6 1-5-5-10-4z" fill={ORANGE} />
        </Pair>
        <WindUpKey />
        <LampEye x={-6} r={5} />
        <Shape d="M3 25q3-4 6 0m-2-2l1-2m1 3l2-1M-8 19l-1-2m-1 4l-2-2" />
        <Smile />
      </Robot>
    ),
  ],
  normal: [
    () => (
      <Robot head={BOX} fill={TIN} coat={SKY}>
        <Eyes />
        <Grin />
        <DriversCap fill={SKY} />
      </Robot>
    ),
    () => (
      <Robot head={DOME} fill={TIN} coat={RED}>
        <Oval y={7} r={4} fill={ORANGE} />
        <Cheeks x={9} y={30} />
        <Shape d="M-14 22c-1-17 29-17 28 0q-3-6-14-7-11 1-14 7z" fill={ORANGE} />
        <Eyes />
        <Lashes />
        <Smile />
      </Robot>
    ),
    () => (
      <Robot head={BOX} fill={TIN} coat={ORANGE}>
        <Shape d="M-12 15c0-13 24-13 24 0h3v3h-30v-3z" fill={BRASS} />
        <Oval y={11} r={3} fill={CREAM} />
        <Eyes />
        <Grin />
      </Robot>
    ),
    () => (
      <Robot head={DOME} fill={TIN} coat={LEAF}>
        <Cheeks x={9} y={30} />
        <Shape d="M-12 35q-7 1-8-3 4-1 4-9c0-18 32-18 32 0q0 8 4 9-1 4-8 3l1-14-3-4h-20l-3 4z" fill={BRASS} />
        <Shape d="M0 10V7" />
        <Oval y={5} r={2} fill={RED} />
        <Eyes />
        <Lashes />
        <Smile />
      </Robot>
    ),
  ],
  strong: [
    () => (
      <Robot head={BOX} fill={BRASS} coat={NAVY}>
        <Shape d="M-8 13L-9 4H9l-1 9h7v3h-30v-3z" fill={SLATE} />
        <Shape d="M-8 10H8v3H-8z" fill={RED} />
        <Oval x={6} y={24} r={5} fill={SKY} />
        <Eye y={24} />
        <LampEye x={-6} />
        <Shape d="M11 25q4 10 0 16" />
        <Pair>
          <Shape d="M0 31c3-4 6 3 10-1-1 6-8 5-10 1z" fill={NAVY} />
        </Pair>
        <BowTie fill={CREAM} />
      </Robot>
    ),
    () => (
      <Robot head={DOME} fill={BRASS} coat={NAVY}>
        <Pair>
          <Oval x={14} y={19} r={3} fill={CREAM} />
          <Oval x={10} y={15} r={3.5} fill={CREAM} />
        </Pair>
        <Shape d="M-7 15l-2-9 5 4 4-6 4 6 5-4-2 9z" fill={SKY} />
        <Eyes />
        <Lashes />
        <Smile />
        <Pearls />
      </Robot>
    ),
    () => (
      <Robot head={BOX} fill={BRASS} coat={RED}>
        <Shape d="M-9 10v6H9v-6z" fill={NAVY} />
        <Shape d="M-16 9l16-5 16 5-16 4z" fill={SLATE} />
        <Shape d="M15 9l2 9h-4z" fill={RED} />
        <Eyes />
        <Shape d="M-2 23h4M-7 33l2 8 5 5 5-5 2-8z" fill={CREAM} />
        <Pair>
          <Shape d="M0 30q7-2 9 5-7 1-9-5z" fill={CREAM} />
        </Pair>
      </Robot>
    ),
    () => (
      <Robot head={DOME} fill={BRASS} coat={NAVY}>
        <Shape d="M-9 13C-9 2 8 2 9 12q7 0 10 5-19-3-38 2 3-5 10-6z" fill={SLATE} />
        <Shape d="M4 13q-1-9 10-8-1 7-10 8z" fill={PINK} />
        <Pair>
          <Shape d="M0 23q3-5 14-4c-1 13-13 11-13 4z" fill={RED} />
          <LampEye r={3.4} />
        </Pair>
        <Smile />
        <Pearls />
      </Robot>
    ),
  ],
};
