/** Days of the calendar as YYYY-MM-DD. Sums are done in UTC, where every day is as long as any other. */
import { useEffect, useState } from "preact/hooks";

const DAY_MS = 86_400_000;
const CLOCK_CHECK_MS = 1000;

export const midnightUtc = (date: string) => new Date(`${date}T00:00:00Z`);
const dateAt = (ms: number) => new Date(ms).toISOString().slice(0, 10);

export function localDate(now = new Date()): string {
  return dateAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export function addDays(date: string, days: number): string {
  return dateAt(midnightUtc(date).getTime() + days * DAY_MS);
}

export function isDate(text: string): boolean {
  const ms = midnightUtc(text).getTime();
  return !Number.isNaN(ms) && dateAt(ms) === text;
}

/** Follows midnight, a journey and a changed clock, none of which the browser announces. */
export function useToday(): string {
  const [today, setToday] = useState(() => localDate());
  useEffect(() => {
    const timer = setInterval(() => setToday(localDate()), CLOCK_CHECK_MS);
    return () => clearInterval(timer);
  }, []);
  return today;
}
