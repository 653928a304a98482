import { afterEach, describe, expect, test } from "vitest";
import { describeRoute } from "../../web/src/games/totems/board/forks";
import { facingFrom } from "../../web/src/games/totems/board/rides";
import type { TotemsSetup } from "../../web/src/generated/protocol";
import { language } from "../../web/src/i18n/language";
import { LANGUAGES } from "../../web/src/i18n/locales";
import { BOARDS } from "./totems-boards";

const ROLLS = Array.from({ length: 12 }, (_, index) => index + 1);

function pathsFrom(setup: TotemsSetup, from: number, steps: number): number[][] {
  if (steps === 0) return [[]];
  return setup.spaces[from].next.flatMap((next) => {
    const stops = ["centre", "start"].includes(setup.spaces[next].kind);
    return pathsFrom(setup, next, stops ? 0 : steps - 1).map((rest) => [next, ...rest]);
  });
}

function labels(setup: TotemsSetup, from: number, roll: number): string[] {
  return pathsFrom(setup, from, roll).map((path) => describeRoute(setup, from, { path, piece: 0 }));
}

function expectDistinctLabels(setup: TotemsSetup) {
  const offers = setup.spaces.flatMap((_, from) => ROLLS.map((roll) => labels(setup, from, roll)));
  const forks = offers.filter((offer) => offer.length > 1);
  expect(forks.length).toBeGreaterThan(300);
  expect(forks.filter((offer) => offer.includes("") || new Set(offer).size < offer.length)).toEqual([]);
}

afterEach(() => language.set("en"));

test("from t1c-3 a roll of 9 leads over the first table or around it", () => {
  const from = BOARDS.frontier.spaces.findIndex(({ id }) => id === "t1c-3");
  expect(labels(BOARDS.frontier, from, 9).sort()).toEqual(["around the Sun table", "over the Sun table"]);
});

describe.each(["frontier", "forest"])("on the %s board", (id) => {
  const setup = BOARDS[id];

  test.each(LANGUAGES)("no two ways from any space with any roll read alike in %s", (chosen) => {
    language.set(chosen);
    expectDistinctLabels(setup);
  });

  test("nor do they with no turntable or shortcut to name them by", () => {
    expectDistinctLabels({
      ...setup,
      turntables: [],
      spaces: setup.spaces.map((space) => ({ ...space, shortcut: 0 })),
    });
  });

  test("a rider is told which road their lane leads to", () => {
    for (const lane of setup.turntables.flatMap(({ lanes }) => lanes)) {
      const exit = setup.spaces[setup.spaces[lane.at(-1)!].next[0]].id;
      const facing = /detour/.test(exit) ? "detour" : /back|fork/.test(exit) ? "back" : "ahead";
      for (const space of lane) expect(facingFrom(setup, space), exit).toBe(facing);
    }
  });
});
