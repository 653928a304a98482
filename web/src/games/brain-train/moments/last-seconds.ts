import { useEffect, useLayoutEffect, useReducer } from "preact/hooks";
import { playUnlessMuted } from "../../../device/sound";
import { msLeft, type Clock } from "../../../protocol/clock";
import { tick } from "../sounds";

export const LAST_SECONDS = 10;

/** The whole seconds left, while the last of an hourglass's sand is running. Otherwise null. */
export function lastSecondsOf(clock: Clock | null, now: number): number | null {
  if (clock?.kind !== "hourglass" || !clock.running) return null;
  const seconds = Math.ceil(msLeft(clock, now) / 1000);
  return seconds > 0 && seconds <= LAST_SECONDS ? seconds : null;
}

/** The same, redrawing its component on each of those seconds and at no other time. */
export function useLastSeconds(clock: Clock | null): number | null {
  const [draws, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const now = performance.now();
  useLayoutEffect(() => {
    if (clock?.kind !== "hourglass" || !clock.running) return;
    const left = msLeft(clock, now);
    if (left === 0) return;
    const leftAtNextChange = Math.min(Math.ceil(left / 1000) - 1, LAST_SECONDS) * 1000;
    const timer = setTimeout(redraw, Math.ceil(msLeft(clock) - leftAtNextChange));
    return () => clearTimeout(timer);
  }, [clock, draws]);
  return lastSecondsOf(clock, now);
}

/** No tick is scheduled ahead, so they stop when the sand does. */
export function useTicking(clock: Clock): void {
  const seconds = useLastSeconds(clock);
  useEffect(() => {
    if (seconds !== null) playUnlessMuted(tick(seconds));
  }, [seconds]);
}
