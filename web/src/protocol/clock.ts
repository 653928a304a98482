import { useEffect, useState } from "preact/hooks";
import type { ClockReading } from "./messages";

/** A reading and the moment it arrived, by `performance.now()`: the device's time of day is never trusted. */
export interface Clock extends ClockReading {
  arrivedAt: number;
}

export function msLeft(clock: Clock, now = performance.now()): number {
  return Math.max(0, clock.left_ms - (clock.running ? now - clock.arrivedAt : 0));
}

/** The milliseconds left. It redraws its component five times a second while the clock runs. */
export function useCountdown(clock: Clock | null): number {
  const [, setTick] = useState(0);
  useEffect(() => {
    if (!clock?.running) return;
    const timer = setInterval(() => setTick((tick) => tick + 1), 200);
    return () => clearInterval(timer);
  }, [clock]);
  return clock ? msLeft(clock) : 0;
}
