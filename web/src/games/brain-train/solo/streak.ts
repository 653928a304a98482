import { BrainTrainDaily } from "../../../generated/protocol";
import { addDays } from "./dates";
import { dateOfKey, type LineResult, type Tries } from "./tries";

export const MOST_POINTS = BrainTrainDaily.routes * BrainTrainDaily.most_points;

export function pointsOf({ marks }: LineResult): number {
  return marks.reduce((sum, { points }) => sum + points, 0);
}

/** The dates whose line, in any language, was opened on the day and played to its end. */
function datesKept(tries: Tries): Set<string> {
  const kept = Object.entries(tries).filter(([, { onTheDay, result }]) => onTheDay && result);
  return new Set(kept.map(([key]) => dateOfKey(key)));
}

function runEndingOn(last: string, dates: Set<string>): number {
  let days = 0;
  while (dates.has(addDays(last, -days))) days += 1;
  return days;
}

/** It stands until today is over. It is counted afresh each time, so a wrong clock does it no lasting harm. */
export function streakOn(today: string, tries: Tries): number {
  const dates = datesKept(tries);
  return runEndingOn(dates.has(today) ? today : addDays(today, -1), dates);
}

export function longestStreak(tries: Tries): number {
  const dates = datesKept(tries);
  const lastDays = [...dates].filter((date) => !dates.has(addDays(date, 1)));
  return Math.max(0, ...lastDays.map((last) => runEndingOn(last, dates)));
}
