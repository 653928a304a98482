import { describe, expect, test } from "vitest";
import type { Sound } from "../../web/src/device/sound";
import { gainAt } from "../../web/src/device/volume";
import { lastSecondsOf } from "../../web/src/games/brain-train/moments/last-seconds";
import { cellsTurnedBy, displaces, momentOf } from "../../web/src/games/brain-train/moments/moment";
import { sound, tick } from "../../web/src/games/brain-train/sounds";
import type { BrainTrainEvent, BrainTrainView } from "../../web/src/generated/protocol";
import { notesOf, pitchOf } from "../../web/src/music/notation";
import { TUNES } from "../../web/src/music/tunes";
import type { Clock } from "../../web/src/protocol/clock";
import { sceneOf, TWO_TEAMS } from "./brain-train-scenes";

const OPENED: BrainTrainEvent = { type: "cell_opened", cell: 3, letter: "d", by: "association" };
const STOLEN: BrainTrainEvent = { type: "route_ended", outcome: "stolen", secret: "garden" };
const gears = (change: number): BrainTrainEvent => ({ type: "gears_changed", change, cause: "station" });
const ended = (winner: number | null): BrainTrainEvent => ({ type: "game_ended", winner });
const step = (events: BrainTrainEvent[], view: Partial<BrainTrainView> = {}) => sceneOf(view, { events });

/** Web Audio throws on a pitch that is no number, and an envelope whose parts overrun it clicks. */
function expectPlayable(tones: Sound): void {
  for (const { pitch, length, attack = 0.015, hold = 0 } of tones) {
    expect(pitch).toBeGreaterThan(20);
    expect(attack + hold).toBeLessThan(length);
  }
}

describe("a step's moment", () => {
  test("is its greatest news", () => {
    expect(momentOf(step([OPENED]))).toEqual({ kind: "letter", cell: 3, letter: "d" });
    expect(momentOf(step([gears(-1), OPENED]))?.kind).toBe("gear");
    expect(momentOf(step([gears(-1), ended(null)]))).toEqual({ kind: "crash" });
    expect(momentOf(step([gears(-1), ended(1)]))).toEqual({ kind: "arrival", team: 1 });
  });

  test("adds up the gears that break, whatever is gained", () => {
    expect(momentOf(step([gears(-2), gears(-1), gears(1)], { gears: 3 }))).toEqual({ kind: "gear", lost: 3, left: 3 });
    expect(momentOf(step([gears(1)]))).toBeNull();
  });

  test("gives a stolen word to the driver's rivals", () => {
    expect(momentOf(step([STOLEN], { teams: TWO_TEAMS }))).toEqual({ kind: "steal", team: 1, word: "garden" });
  });

  test("is nothing under a covered board", () => {
    expect(momentOf(step([OPENED], { hidden: true }))).toBeNull();
  });

  test("is not cut short by a letter", () => {
    const [letter, gear] = [momentOf(step([OPENED]))!, momentOf(step([gears(-1)]))!];
    expect([displaces(letter, gear), displaces(gear, letter), displaces(letter, letter)]).toEqual([false, true, true]);
  });
});

test("a cell turns as it opens, and the rest as the word is shown", () => {
  expect(cellsTurnedBy(step([OPENED]))).toEqual([3]);
  expect(cellsTurnedBy(step([STOLEN]))).toEqual([0, 1, 2, 4, 5, 6]);
  expect(cellsTurnedBy(step([]))).toEqual([]);
});

test("only the last ten seconds of running sand are counted", () => {
  const sand: Clock = { kind: "hourglass", total_ms: 60_000, left_ms: 11_000, running: true, arrivedAt: 0 };
  expect([0, 1000, 10_999, 11_000].map((now) => lastSecondsOf(sand, now))).toEqual([null, 10, 1, null]);
  expect(lastSecondsOf({ ...sand, left_ms: 5000, running: false }, 0)).toBeNull();
  expect(lastSecondsOf({ ...sand, kind: "showing" }, 5000)).toBeNull();
});

test("any stored volume gives a gain", () => {
  expect([0, 4, 99, -1, NaN, "loud"].map((stored) => gainAt(stored as number))).toEqual([0, 1, 1.5, 0, 0, 0]);
});

test("a bar is read beat by beat", () => {
  expect(pitchOf("F#5")).toBeCloseTo(740, 0);
  expect(notesOf("A4 - . A5")).toEqual([
    { pitch: 440, beat: 0, beats: 2 },
    { pitch: 880, beat: 3, beats: 1 },
  ]);
});

test.each(Object.entries(TUNES))("every bar of the %s tune can be played, with a dozen tones at most", (_, tune) => {
  for (let index = 0; index < 100; index++) {
    expectPlayable(tune.bar(index));
    expect(tune.bar(index).length).toBeLessThanOrEqual(12);
  }
});

test("every moment has a sound that can be played", () => {
  const theft: BrainTrainEvent = { type: "answered", seat: 1, word: "garden", how: "typed", right: true, steal: true };
  for (const event of [OPENED, gears(-1), theft, ended(null), ended(0)]) expectPlayable(sound(event)!);
  expectPlayable(tick(1));
});
