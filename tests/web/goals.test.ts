import { describe, expect, test } from "vitest";
import { nextGoal as trainGoal } from "../../web/src/games/brain-train/goals";
import { nextGoal as totemsGoal } from "../../web/src/games/totems/goals";
import type { BrainTrainOptions, TotemsOptions } from "../../web/src/generated/protocol";

/** The goals in the order in which they are offered, if each is then won. */
function allGoals(next: (earned: string[]) => { id: string } | null): string[] {
  const earned: string[] = [];
  for (let goal = next(earned); goal; goal = next(earned)) earned.push(goal.id);
  return earned;
}

describe("Brain Train's next goal", () => {
  const first = { mode: "cooperative", side: "normal", gears: 7, hints: 2, hourglass: false } as BrainTrainOptions;
  const firstSix = ["win", "gears_3", "gears_4", "gears_5", "hints_1", "hints_2"];
  const next = (earned: string[], changes: Partial<BrainTrainOptions> = {}, custom: string[] = []) =>
    trainGoal(earned, { options: { ...first, ...changes }, custom, players: 4 });

  test("is a win, and then whatever changes the table least", () => {
    expect(next([], { gears: 3, hourglass: true })?.id).toBe("win");
    expect(next(firstSix)).toMatchObject({ id: "hourglass", changes: { hourglass: true } });
    expect(next(["win"], { gears: 5, hints: 1, side: "hard" })?.id).toBe("hard");
  });

  test("leads through all thirteen, but not to the hard side of a table's own path card", () => {
    expect(new Set(allGoals(next)).size).toBe(13);
    expect(next([...firstSix, "hourglass"], {}, ["brain-train-path"])).toBeNull();
  });
});

describe("Totems' next goal", () => {
  const next = (earned: string[], players = 3, custom: string[] = []) =>
    totemsGoal(earned, { options: { board: "frontier" } as TotemsOptions, custom, players });

  test("changes the board only for the sake of turning tables, and never a table's own", () => {
    expect(next(["rescue"])).toEqual({ id: "win", title: "Home first: win a race", changes: {} });
    expect(next(["rescue", "win"])).toMatchObject({ id: "turn", changes: { board: "trail" } });
    expect(next(["rescue", "win"], 3, ["totems-board"])?.changes).toEqual({});
  });

  test("leads through all nine, but asks for two rivals at once only where there are two", () => {
    const withThree = allGoals(next);
    expect(new Set(withThree).size).toBe(9);
    expect(allGoals((earned) => next(earned, 2))).toEqual(withThree.filter((id) => id !== "two_at_once"));
  });
});
