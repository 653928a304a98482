import type { ComponentChildren, JSX } from "preact";
import { BRASS, CREAM, NAVY, RED, SAND, SKY } from "./paints";

/** Bright fills show on a dark background, and this navy outline on a light one. */
function Outlined({ children }: { children: ComponentChildren }) {
  return (
    <g fill="none" stroke={NAVY} stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
      {children}
    </g>
  );
}

function Face({ children }: { children: ComponentChildren }) {
  return (
    <Outlined>
      <circle cx="24" cy="24" r="21" fill={BRASS} />
      {children}
    </Outlined>
  );
}

const HAND =
  "M-10 4v-15a2.5 2.5 0 0 1 5 0V-2v-13a2.5 2.5 0 0 1 5 0V-2v-11a2.5 2.5 0 0 1 5 0V3l4-6c2-3 6 0 4 3L8 11C3 19-10 16-10 4z";

export const REACTION_ART: Record<"applause" | "laugh" | "wow" | "heart" | "think", () => JSX.Element> = {
  applause: () => (
    <Outlined>
      <path d={HAND} transform="translate(28 27)rotate(-8)" fill={BRASS} />
      <path d={HAND} transform="translate(21 31)rotate(-35)" fill={SAND} />
      <path d="M4 11l4 3m4-11l2 6m10-7l-1 4m15 3l-3 4m9 3l-5 2" stroke={RED} stroke-width="3" />
    </Outlined>
  ),
  laugh: () => (
    <Face>
      <path d="M12 19q4-7 8 0m8 0q4-7 8 0" />
      <path d="M12 25h24c-1 19-23 19-24 0z" fill={RED} />
      <path d="M12 25h24l-1 5H13z" fill={CREAM} />
      <path d="M9 21C-3 24 2 34 7 30q2-2 2-9zm30 0c12 3 7 13 2 9q-2-2-2-9z" fill={SKY} />
    </Face>
  ),
  wow: () => (
    <Face>
      <path d="M13 11q3-3 7-2m8 0q4-1 7 2" />
      <circle cx="16" cy="20" r="5.5" fill={CREAM} />
      <circle cx="32" cy="20" r="5.5" fill={CREAM} />
      <path d="M16 20v.5m16-.5v.5" stroke-width="4" />
      <ellipse cx="24" cy="34" rx="5" ry="6" fill={RED} />
    </Face>
  ),
  heart: () => (
    <Outlined>
      <path d="M24 13C16-2-5 9 5 26q6 9 19 17 13-8 19-17C53 9 32-2 24 13z" fill={RED} />
      <path d="M9 18q0-5 5-6" stroke={CREAM} stroke-width="3" />
    </Outlined>
  ),
  think: () => (
    <Face>
      <path d="M13 14q3-2 7-1m8-3q5-3 8 2M22 29l9-1" />
      <path d="M18 19v2m14-4v2" stroke-width="4" />
      <path d="M9 38v-7c0-4 5-4 5 0v4l13-1c4 0 4 5 0 5h-5c2 10-13 10-13-1z" fill={SAND} />
    </Face>
  ),
};
