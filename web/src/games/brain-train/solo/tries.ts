/** This device's tries at the daily line: one for each language and date. */
import { remembered } from "../../../device/storage";
import type { BrainTrainRouteMark, BrainTrainSoloRequest } from "../../../generated/protocol";
import { isObject } from "../../../locker/shelf";
import { isDate } from "./dates";

export type Move = NonNullable<Extract<BrainTrainSoloRequest, { type: "play_daily" }>["moves"]>[number];

export interface LineResult {
  marks: BrainTrainRouteMark[];
  arrived: boolean;
  endedAt: number;
}

export interface Try {
  moves: Move[];
  /** It was opened on its own date, and not from the archive. */
  onTheDay: boolean;
  result: LineResult | null;
}

export type Tries = Record<string, Try>;

export const tries = remembered<Tries>("daily", {});

export const tryKey = (language: string, date: string) => `${language}/${date}`;
export const dateOfKey = (key: string) => key.slice(key.indexOf("/") + 1);

function isMark(mark: unknown): boolean {
  const isSmall = (count: unknown) => Number.isInteger(count) && Number(count) >= 0 && Number(count) < 10;
  return isObject(mark) && [mark.points, mark.misses, mark.hints].every(isSmall);
}

function isTry(held: unknown): boolean {
  if (!isObject(held) || !Array.isArray(held.moves)) return false;
  const { result } = held;
  if (result === null) return true;
  return (
    isObject(result) && typeof result.endedAt === "number" && Array.isArray(result.marks) && result.marks.every(isMark)
  );
}

export function areTries(held: unknown): held is Tries {
  return isObject(held) && Object.entries(held).every(([key, one]) => isDate(dateOfKey(key)) && isTry(one));
}

/** The try that was finished first counts, or else the one that has come further. */
function counting(a: Try, b: Try): Try {
  const [aEnded, bEnded] = [a, b].map(({ result }) => result?.endedAt ?? Infinity);
  if (aEnded !== bEnded) return aEnded < bEnded ? a : b;
  if (a.moves.length !== b.moves.length) return a.moves.length > b.moves.length ? a : b;
  return JSON.stringify(a) <= JSON.stringify(b) ? a : b;
}

/** The same in either order. */
export function mergeTries(ours: Tries, theirs: Tries): Tries {
  const merged = { ...ours };
  for (const [key, one] of Object.entries(theirs)) merged[key] = key in ours ? counting(ours[key], one) : one;
  return merged;
}
