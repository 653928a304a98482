import { expect, test } from "vitest";
import { awardsOf, favouriteOf, likeness } from "../../web/src/games/brain-train/finale/awards";
import { ROUTE } from "./brain-train-scenes";

/** Seat 0 drives. Each attempt is "association answer", and seat 1 answers. */
function route(secret, attempts, changes = {}) {
  const said = attempts.map((attempt) => attempt.split(" "));
  const guessed = said.at(-1)[1] === secret;
  return {
    ...ROUTE,
    secret,
    attempt: said.length,
    outcome: guessed ? "guessed" : "missed",
    finder: guessed ? 1 : null,
    associations: said.map(([word], index) => ({ attempt: index + 1, cell: index, word, waived: false })),
    answers: said.map(([, word], index) => ({ attempt: index + 1, seat: 1, word, right: word === secret })),
    ...changes,
  };
}

const awards = (routes) => awardsOf(routes, 4);
const kinds = (routes) => awards(routes).map(({ kind }) => kind);

test("the one-word wonder is the longest word that took one association and no hint", () => {
  const routes = [
    route("moon", ["night moon"]),
    route("planet", ["earth planet"]),
    route("rainbow", ["arc rainbow"], { idea: "colour" }),
  ];
  expect(awards(routes)[0]).toEqual({ kind: "oneWord", seat: 0, said: "earth", secret: "planet" });
  expect(kinds([route("moon", ["night moon"], { cells: [{ letter: "m", by: "hint" }] })])).toEqual([]);
});

test("the closest miss is the wrong answer spelt most like its word, and a wild one earns nothing", () => {
  const routes = [route("castle", ["king candle", "tower cattle", "lord cable"])];
  expect(awards(routes)).toEqual([{ kind: "closestMiss", seat: 1, said: "cattle", secret: "castle" }]);
  expect(kinds([route("castle", ["king hippopotamus"])])).toEqual([]);
  expect(likeness("кошка", "крошка")).toBeCloseTo(5 / 6);
});

test("a count wins an award only without a tie", () => {
  const found = (finder) => route("moon", ["night zebra", "orbit moon"], { finder });
  expect(awards([found(1), found(2), found(2)])).toEqual([{ kind: "finder", seat: 2, count: 2 }]);
  expect(awardsOf([found(1), found(1)], 2)).toEqual([]);
  expect(kinds([found(1), found(1), found(2), found(2)])).toEqual([]);
});

test("a steal and a word saved on the last attempt are remembered", () => {
  const stolen = route("moon", ["night zebra"], {
    outcome: "stolen",
    answers: [{ seat: 3, word: "moon", right: true, steal: true }],
  });
  expect(awards([stolen, route("lamp", ["light zebra", "ampere otter", "moth lamp"])])).toEqual([
    { kind: "thief", seat: 3, count: 1 },
    { kind: "lastGasp", seat: 0, said: "moth", secret: "lamp" },
  ]);
});

test("the favourite has the most votes, and a vote for no clue counts for none", () => {
  const routes = [route("moon", ["night zebra", "orbit moon"]), route("lamp", ["moth lamp"], { driver: 1 })];
  expect(favouriteOf(routes, [0, 2, 2])).toEqual({
    kind: "favourite",
    seat: 1,
    said: "moth",
    secret: "lamp",
    count: 2,
  });
  expect(favouriteOf(routes, [99])).toBeUndefined();
});
