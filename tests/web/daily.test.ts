import { afterEach, describe, expect, test, vi } from "vitest";
import { addDays, isDate, localDate } from "../../web/src/games/brain-train/solo/dates";
import { lineInEmoji } from "../../web/src/games/brain-train/solo/emoji";
import { puzzleCodeIn } from "../../web/src/games/brain-train/solo/links";
import { longestStreak, streakOn } from "../../web/src/games/brain-train/solo/streak";
import { areTries, mergeTries, type Tries, type Try } from "../../web/src/games/brain-train/solo/tries";
import { loadTexts } from "../../web/src/i18n/locales";
import { SHELVES } from "../../web/src/locker/shelves";
import { isSound, mergeDevice } from "../../web/src/pocket/backup/device-merge";

await loadTexts("brain-train");

const ended = (endedAt = 1): Try => ({ moves: [], onTheDay: true, result: { marks: [], arrived: true, endedAt } });
const begun = (passes: number): Try => ({ moves: Array(passes).fill({ type: "pass" }), onTheDay: true, result: null });
const playedOn = (...dates: string[]): Tries => Object.fromEntries(dates.map((date) => [`en/${date}`, ended()]));

describe("dates", () => {
  afterEach(() => void vi.unstubAllEnvs());

  test("one moment is on different dates in different time zones", () => {
    const dates = ["Pacific/Honolulu", "Europe/Moscow", "Pacific/Kiritimati"].map((zone) => {
      vi.stubEnv("TZ", zone);
      return localDate(new Date("2027-01-01T09:59:59Z"));
    });
    expect(dates).toEqual(["2026-12-31", "2027-01-01", "2027-01-01"]);
  });

  test("a change to summer time and a leap day each count as one day", () => {
    vi.stubEnv("TZ", "Europe/London");
    expect([addDays("2027-03-29", -1), addDays("2027-10-31", 1)]).toEqual(["2027-03-28", "2027-11-01"]);
    expect(addDays("2028-02-28", 1)).toBe("2028-02-29");
    expect(["2028-02-29", "2027-02-29", "2027-1-1", "soon"].map(isDate)).toEqual([true, false, false, false]);
  });
});

describe("the streak", () => {
  const run = playedOn("2026-12-30", "2026-12-31", "2027-01-01");

  test("stands through the next day, and then ends", () => {
    expect(["2027-01-01", "2027-01-02", "2027-01-03"].map((today) => streakOn(today, run))).toEqual([3, 3, 0]);
    expect(longestStreak({ ...run, ...playedOn("2027-01-05") })).toBe(3);
  });

  test("counts any language once, and neither the archive nor an unfinished line", () => {
    expect(streakOn("2027-01-02", { ...run, "ru/2027-01-01": ended(), "ru/2027-01-02": ended() })).toBe(4);
    expect(streakOn("2027-01-01", { ...run, "en/2026-12-29": { ...ended(), onTheDay: false } })).toBe(3);
    expect(streakOn("2027-01-02", { ...run, "en/2027-01-02": begun(2) })).toBe(3);
  });

  test("is whole again once a wrong clock is put right", () => {
    expect(streakOn("2027-01-02", { ...run, ...playedOn("2031-06-01") })).toBe(3);
  });
});

describe("two devices", () => {
  const phone = { "en/2027-01-01": ended(5), "en/2027-01-02": begun(1), "en/2027-01-03": begun(9) };
  const laptop = { "en/2027-01-01": ended(9), "en/2027-01-02": begun(2), "en/2027-01-03": ended() };
  const both = { "en/2027-01-01": ended(5), "en/2027-01-02": begun(2), "en/2027-01-03": ended() };

  test("keep the try that ended first, or else the further one, in either order", () => {
    expect([mergeTries(phone, laptop), mergeTries(laptop, phone), mergeTries(both, phone)]).toEqual([both, both, both]);
  });

  test("meet in the locker and in the pocket edition's file", () => {
    SHELVES.daily.merge(phone, { restoring: false });
    expect(SHELVES.daily.merge(laptop, { restoring: true })).toEqual(both);
    expect(mergeDevice({ daily: phone }, { daily: laptop }).daily).toEqual(both);
  });

  test.each([[[]], [{ "en/soon": ended() }], [{ "en/2027-01-01": { moves: [], result: { marks: [7] } } }]])(
    "do not take %j",
    (daily) => expect([areTries(daily), isSound({ daily })]).toEqual([false, false]),
  );
});

test("a shared result shows attempts, hints and the routes that a crash cut off", () => {
  const marks = [
    { points: 3, misses: 0, hints: 0 },
    { points: 1, misses: 2, hints: 1 },
    { points: 0, misses: 3, hints: 0 },
  ];
  expect(lineInEmoji("2027-01-03", { marks, arrived: false, endedAt: 0 })).toBe(
    "Railhead · The daily line\n2027-01-03 💥 4/15\n🟩⬜⬜\n🟥🟥🟩💡\n🟥🟥🟥\n⬜⬜⬜\n⬜⬜⬜",
  );
});

test("a puzzle's code is found in whatever was pasted", () => {
  const pasted = [" Ab-_9 ", "Mine: http://far.example/#/solo/brain-train/puzzle/Ab-_9. Try!", "🟩 And mine:\nAb-_9"];
  expect(pasted.map(puzzleCodeIn)).toEqual(["Ab-_9", "Ab-_9", "Ab-_9"]);
});
