/** Where the pawns stand in the race, read from the server's guides. */
import type { TotemsGuide, TotemsPawnView, TotemsSetup } from "../../generated/protocol";

type Traveller = Pick<TotemsPawnView, "space" | "pieces" | "captive">;

/** A pawn on show can be past a piece that it has yet to be seen collecting. A later guide then knows its space. */
function guideFor({ guides }: TotemsSetup, { space, pieces, captive }: Traveller): TotemsGuide | undefined {
  return guides.slice(captive ? -1 : pieces).find(({ to_go }) => to_go[space] !== null);
}

export function stepsToGo(setup: TotemsSetup, pawn: Traveller): number {
  return guideFor(setup, pawn)?.to_go[pawn.space] ?? 0;
}

/** The spaces of the shortest way to the pawn's next goal, which is the last of them. */
export function wayToGoal(setup: TotemsSetup, pawn: Traveller): number[] {
  const onward = guideFor(setup, pawn)?.onward ?? [];
  const way: number[] = [];
  for (let space = onward[pawn.space]; typeof space === "number"; space = onward[space]) way.push(space);
  return way;
}

function onStart({ spaces }: TotemsSetup): Traveller {
  return { space: spaces.findIndex(({ kind }) => kind === "start"), pieces: 0, captive: false };
}

/** From 0 on Start to 1 at home. */
export function shareDone(setup: TotemsSetup, pawn: Traveller): number {
  return Math.max(0, 1 - stepsToGo(setup, pawn) / stepsToGo(setup, onStart(setup)));
}

/** The goals in order, as they lie along the shortest trip: the pieces, the centre and home. */
export function milestones(setup: TotemsSetup): { space: number; share: number }[] {
  const whole = stepsToGo(setup, onStart(setup));
  let { space } = onStart(setup);
  let walked = 0;
  return setup.guides.map(({ onward }) => {
    for (let next = onward[space]; next !== null; next = onward[space]) {
      space = next;
      walked += 1;
    }
    return { space, share: walked / whole };
  });
}

/** Moves shares apart until each is `gap` from the next, within 0 to 1 and in the same order. */
export function spreadOut(shares: number[], gap: number): number[] {
  const order = shares.map((_, seat) => seat).sort((a, b) => shares[a] - shares[b] || a - b);
  const spread = [...shares];
  let least = 0;
  order.forEach((seat, rank) => {
    spread[seat] = Math.min(Math.max(shares[seat], least), 1 - gap * (order.length - 1 - rank));
    least = spread[seat] + gap;
  });
  return spread;
}
