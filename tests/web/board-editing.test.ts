import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { artName } from "../../web/src/games/totems/workshop/art";
import { TAPS } from "../../web/src/games/totems/workshop/map/tools";
import type { BoardDoc } from "../../web/src/games/totems/workshop/model/document";
import { builtInBoards } from "../../web/src/games/totems/workshop/model/files";
import { blemishesOf } from "../../web/src/games/totems/workshop/model/looks";
import { branchOf, retype, stepOf } from "../../web/src/games/totems/workshop/model/roads";
import { addRoundabout } from "../../web/src/games/totems/workshop/model/roundabout";
import { moveThing, removeThing } from "../../web/src/games/totems/workshop/model/things";
import { addTable, layLanes } from "../../web/src/games/totems/workshop/model/turntables";
import { language } from "../../web/src/i18n/language";
import { begin, record, redo, undo } from "../../web/src/workshop/history";

const frontier = Object.fromEntries(builtInBoards()).frontier;
const space = (board: BoardDoc, id: string) => board.spaces.find((candidate) => candidate.id === id)!;
const thing = (id: string) => ({ list: "spaces" as const, index: frontier.spaces.indexOf(space(frontier, id)) });

function expectSymmetric(board: BoardDoc, table: number) {
  const { at, lanes } = board.turntables[table];
  const offsets = lanes.map((lane) => lane.map((id) => space(board, id).at.map((part, axis) => part - at[axis])));
  for (const [lane, next] of [0, 1, 2].map((quarter) => offsets.slice(quarter))) {
    expect(next).toEqual(lane.map(([x, y]) => [0 - y, x]));
  }
}

describe("roads", () => {
  test("a road closes over a removed space", () => {
    expect(space(removeThing(frontier, thing("r1-2")), "r1-1").next).toEqual(["r1-3"]);
  });

  test("removing a fork joins nothing up", () => {
    expect(space(removeThing(frontier, thing("r1-6")), "r1-5").next).toEqual([]);
  });

  test("drawing on a road puts the new space into it", () => {
    const { board } = TAPS.add({ board: frontier, step: 88, selected: null, on: null, at: [799, 1790] });
    const added = board.spaces.at(-1)!;
    expect([space(board, "r1-1").next, added.next]).toEqual([[added.id], ["r1-2"]]);
  });

  test("a fourth exit is not made", () => {
    const link = (board: BoardDoc, to: string) =>
      TAPS.link({ board, step: 88, selected: thing("r1-6"), on: thing(to), at: [0, 0] });
    const { board } = link(frontier, "r1-1");
    expect(link(board, "r1-2")).toMatchObject({ board, limit: "exits" });
  });

  test("a stretch runs from a fork to a meeting of roads, and holds neither", () => {
    expect(branchOf(frontier, "s1-2").sort()).toEqual(["s1-1", "s1-2", "s1-3", "s1-4"]);
  });

  test("a new piece point takes the missing number", () => {
    const board = retype(retype(frontier, ["r3-7"], "plain"), ["r3-8"], "piece");
    expect([space(board, "r3-7").piece, space(board, "r3-8").piece]).toEqual([undefined, 2]);
  });
});

describe("turntables", () => {
  test("a new one has four like lanes", () => {
    const board = addTable(frontier, [1000, 1000]);
    expect(board.turntables[4].lanes.map((lane) => lane.length)).toEqual([4, 4, 4, 4]);
    expectSymmetric(board, 4);
  });

  test("dragging a lane's space drags its like in the other lanes", () => {
    const board = moveThing(frontier, thing("t1c-2"), [2400, 1650]);
    expect(space(board, "t1c-2").at).toEqual([2400, 1650]);
    expectSymmetric(board, 0);
  });

  test.each([1, 2, 8])("lanes of %i stay joined to their roads", (length) => {
    const board = layLanes(layLanes(frontier, 0, 3), 0, length);
    const { lanes } = board.turntables[0];
    expect(space(board, "r2-7").next).toEqual([lanes[0][0], "t1-around-1"]);
    expect(lanes.flatMap((lane) => space(board, lane[length - 1]).next)).toEqual([
      "r3-1",
      "t1-detour-1",
      "t1-back-1",
      "t1-back-2",
    ]);
    expect(new Set(board.spaces.map(({ id }) => id)).size).toBe(frontier.spaces.length - 16 + 4 * length);
    expectSymmetric(board, 0);
  });

  test("lanes keep their spaces' kinds, longer or shorter", () => {
    const added = addTable(frontier, [1000, 1000]);
    const marked = retype(
      added,
      added.turntables[4].lanes.map((lane) => lane[2]),
      "reward",
    );
    const kinds = (board: BoardDoc) => board.turntables[4].lanes[3].map((id) => space(board, id).kind);
    expect(kinds(layLanes(marked, 4, 5))).toEqual([undefined, undefined, "reward", undefined, undefined]);
    expect(kinds(layLanes(marked, 4, 2))).toEqual([undefined, "reward"]);
  });

  test("a roundabout is laid in one step, tidily, with only its merge leading nowhere", () => {
    const bare = { ...frontier, turntables: [], spaces: [{ id: "from", at: [900, 1000], next: [] }] };
    const board = addRoundabout(bare as BoardDoc, [1300, 1000], "from");
    expect(board.spaces.filter(({ next }) => next.length === 0)).toEqual([board.spaces.at(-1)]);
    expect(space(board, space(board, "from").next[0]).next).toContain(board.turntables[0].lanes[0][0]);
    expect(blemishesOf(board, stepOf(board))).toEqual([]);
  });

  test("a removed one leaves no link to its lanes", () => {
    expect(space(removeThing(frontier, { list: "turntables", index: 0 }), "r2-7").next).toEqual(["t1-around-1"]);
  });
});

describe("looks", () => {
  const kindsAfterMovingTo = (at: [number, number]) =>
    blemishesOf(moveThing(frontier, thing("r1-2"), at), stepOf(frontier)).map(({ kind }) => kind);

  test.each(builtInBoards())("the built-in board %s has no blemish", (_, board) => {
    expect(blemishesOf(board, stepOf(board))).toEqual([]);
  });

  test("a space that is on another, under the centre or over the edge is pointed out", () => {
    expect(kindsAfterMovingTo(space(frontier, "r1-4").at)).toEqual(["overlap"]);
    expect(kindsAfterMovingTo(frontier.spaces.find(({ kind }) => kind === "centre")!.at)).toEqual(["underCentre"]);
    expect(kindsAfterMovingTo([frontier.width / 2, 0])).toEqual(["offBoard"]);
  });
});

test("one gesture is one step of undo, and a new edit ends redo", () => {
  const typed = record(record(record(begin(""), "a", "name"), "ab", "name"), "ab!");
  expect([undo(typed).doc, undo(undo(typed)).doc, redo(undo(typed)).doc]).toEqual(["ab", "", "ab!"]);
  expect(redo(record(undo(typed), "ab?")).doc).toBe("ab?");
});

test("an edit keeps a board's lands and road colours", () => {
  const { trail } = Object.fromEntries(builtInBoards());
  const moved = moveThing(addTable(trail, [1000, 1000]), { list: "scenery", index: 0 }, [5, 5]);
  const edited = removeThing(layLanes(moved, 0, 3), { list: "spaces", index: 2 });
  expect([edited.roads?.length, edited.lands]).toEqual([6, trail.lands]);
});

test("every built-in picture has a name", () => {
  language.set("ru");
  const names = readdirSync("content/totems/art").map((file) => artName(file.replace(".svg", "")));
  expect(names.filter((name) => /[a-z]/.test(name))).toEqual([]);
});
