// What Linux says that a process has cost.
import { readFileSync } from "node:fs";

const MICROSECONDS_A_TICK = 10_000;

/** User and system time, of all threads. */
export function cpuMicroseconds(pid: number): number {
  const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
  const [user, system] = stat.slice(stat.lastIndexOf(")")).split(" ").slice(12).map(Number);
  return (user + system) * MICROSECONDS_A_TICK;
}

/** The proportional set size. */
export function memoryMib(pid: number): number {
  return Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, "utf8"))![1]) / 1024;
}
