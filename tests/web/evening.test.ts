import { expect, test } from "vitest";
import { eveningOf, scoresOf } from "../../web/src/show/evening";
import { wrapText } from "../../web/src/show/wrap-text";

const HOUR = 3_600_000;
const [ANN, BOB] = ["Ann", "Bob"].map((name, index) => ({ member: index + 1, name, bot: null }));
const game = (hour, players = [ANN, BOB], winners = []) => ({ ended_at: hour * HOUR, players, winners });

test("an evening runs past midnight, and ends with a night's break", () => {
  const games = [game(10), game(22), game(23), game(25)];
  expect(eveningOf(games)).toEqual(games.slice(1));
  expect(eveningOf([])).toEqual([]);
});

test("wins follow the player through a change of seat and of name", () => {
  const games = [game(1, [ANN, BOB], [0, 1]), game(2, [{ ...BOB, name: "Bobby" }, ANN], [0]), game(3, [ANN])];
  expect(scoresOf(games).map(({ name, wins }) => [name, wins])).toEqual([
    ["Bobby", 2],
    ["Ann", 1],
  ]);
});

test("a picture's text breaks at spaces and newlines, and keeps a long word whole", () => {
  expect(wrapText("a bb cc locomotive d\ne", (line) => line.length <= 5)).toEqual([
    "a bb",
    "cc",
    "locomotive",
    "d",
    "e",
  ]);
});
