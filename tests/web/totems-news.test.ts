import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { announce } from "../../web/src/games/totems/announce";
import { ownShare } from "../../web/src/games/totems/play/freeze-clock";
import { Reading, readingMs } from "../../web/src/games/totems/playback/news";
import type { TotemsEvent, TotemsKind } from "../../web/src/generated/protocol";
import { BOARDS, pawnOn, PLAYERS, viewWith } from "./totems-boards";

const setup = BOARDS.frontier;
const space = (id: string) => setup.spaces.findIndex((other) => other.id === id);
const firstOf = (kind: TotemsKind) => setup.spaces.findIndex((other) => other.kind === kind);

/** The lines of a step that leaves Ann on `at`. */
function told(at: number, ...events: TotemsEvent[]): string {
  const scene = { setup, view: viewWith({ pawns: [pawnOn(at), pawnOn(0)] }), players: PLAYERS, clock: null, events };
  return events.map((event) => announce(event, scene)).join(" ");
}

describe("a line gives the cause", () => {
  test.each([
    ["enemy", "An enemy holds Ann up"],
    ["trap", "Ann is caught in a trap"],
    ["chance", "The card holds Ann up"],
  ] as const)("of a turn lost on a space of the kind %s", (kind, cause) => {
    expect(told(firstOf(kind), { type: "delayed", seat: 0 })).toContain(cause);
  });

  test("of a new reward card", () => {
    expect(told(firstOf("start"), { type: "reward_drawn", seat: 0 })).toBe("Ann starts with one reward card.");
    expect(told(firstOf("reward"), { type: "reward_drawn", seat: 0 })).toContain("for landing on a reward square");
  });

  test("of a move that no dice were rolled for", () => {
    expect(told(0, { type: "move_offered", steps: 3, by_card: true })).toBe("The card sends Ann forward 3 spaces.");
    expect(told(0, { type: "move_offered", steps: 3, by_card: false })).toBe("");
  });

  test("of a trap that does not spring", () => {
    const trap = firstOf("trap");
    const moved: TotemsEvent = { type: "moved", seat: 0, path: [trap] };
    expect(told(trap, moved)).toContain("After a card, the space does nothing.");
    expect(told(trap, moved, { type: "delayed", seat: 0 })).not.toContain("does nothing");
  });

  test("of a card that says back 4 and moves 2", () => {
    const card = setup.chance[0].findIndex(({ effect, spaces }) => effect === "back" && spaces === 4);
    const back: TotemsEvent = { type: "moved_back", seat: 0, path: [space("r1-1"), firstOf("start")] };
    expect(told(0, { type: "chance_drawn", seat: 0, card, stopped_by: "start" }, back)).toContain(
      "Ann: back 4 spaces. Nobody goes back past Start. The card takes Ann back 2 spaces.",
    );
    expect(told(0, { type: "chance_drawn", seat: 0, card, stopped_by: null })).not.toContain("Nobody");
  });
});

test("a turned table says where each rider ended", () => {
  const riders = [
    { seat: 0, from: space("t1c-1"), to: space("t1a-1") },
    { seat: 1, from: space("t1a-2"), to: space("t1c-2") },
  ];
  expect(told(0, { type: "table_turned", table: 0, quarters: 2, riders })).toMatch(
    /^The Sun table has turned\. Ann: facing the road ahead, \d+ spaces less to go\. Bob: facing the way back, \d+ spaces further/,
  );
});

describe("news that takes reading", () => {
  const news = (event: TotemsEvent) => ({ event, events: [event] });
  const [first, second] = [0, 1].map((seat) => news({ type: "chance_drawn", seat, card: 0 }));
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());

  test("gives every chance card at least eight seconds", () => {
    for (const board of Object.values(BOARDS)) {
      const times = board.chance.flatMap((pack, seat) =>
        pack.map((_, card) => readingMs(board, { type: "chance_drawn", seat, card })),
      );
      expect(Math.min(...times)).toBeGreaterThanOrEqual(8000);
    }
  });

  test("stays for its whole time, and the next has its own", () => {
    const reading = new Reading(setup);
    for (const item of [first, news({ type: "turn_missed", seat: 1 }), second]) reading.add(item);
    for (const item of [first, second]) {
      vi.advanceTimersByTime(readingMs(setup, item.event) - 1);
      expect(reading.value).toBe(item);
      vi.advanceTimersByTime(1);
    }
    expect(reading.value).toBeNull();
  });
});

test("each of three riders on one device counts down their own ten seconds", () => {
  const clock = (left_ms: number) => ({ kind: "freeze", total_ms: 30_000, left_ms, running: true, arrivedAt: 0 });
  expect(ownShare(clock(30_000), 3, 2).left_ms).toBe(10_000);
  expect(ownShare(clock(20_000), 3, 1).left_ms).toBe(10_000);
  expect(ownShare(clock(10_000), 3, 0).left_ms).toBe(10_000);
});
