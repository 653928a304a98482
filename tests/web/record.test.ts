import { beforeEach, expect, test } from "vitest";
import type { FinishedGame } from "../../web/src/protocol/messages";
import { addGames, noteGames, record } from "../../web/src/record/record";
import { fromFile, fromLink, toFile, toLink } from "../../web/src/record/transfer";

function finished(replay: string, members: number[], winners: number[]): FinishedGame {
  const players = members.map((member) => ({ member, name: `Ёжик ${member}`, bot: null }));
  return { replay, game: "brain-train", ended_at: replay.length, with_bots: false, winners, players, summary: {} };
}

beforeEach(() => record.set([]));

test("only the games that the member played are recorded, the latest first", () => {
  noteGames([finished("a", [7, 8], [0]), finished("bb", [8, 9], [0]), finished("ccc", [8, 7], [0])], [{ id: 7 }]);
  expect(record.value.map(({ replay, won }) => [replay, won])).toEqual([
    ["ccc", false],
    ["a", true],
  ]);
});

test("a game that arrives twice is kept once", () => {
  noteGames([finished("a", [7], [0])], [{ id: 7 }]);
  expect(addGames(record.value)).toBe(0);
  expect(record.value).toHaveLength(1);
});

test("a record survives a file and a link", () => {
  noteGames([finished("a", [7, 8], [0])], [{ id: 7 }]);
  expect(fromFile(toFile(record.value))).toEqual(record.value);
  expect(fromLink(toLink(record.value))).toEqual(record.value);
  expect(toLink(record.value)).toMatch(/^[\w-]+$/);
});

test.each(["", "null", "{}", '{"format":"railhead-record-1","games":[{"replay":1}]}'])(
  "%j is not a record",
  (contents) => {
    expect(fromFile(contents)).toBeNull();
    expect(fromLink(contents)).toBeNull();
  },
);
