// What Linux says that a process has cost.
import { readFileSync } from "node:fs";

const MICROSECONDS_A_TICK = 10_000;

/** User and system time, of all threads. */
export function cpuMicroseconds(pid: number): number {
  const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
  const [user, system] = stat.slice(stat.lastIndexOf(")")).split(" ").slice(12).map(Number);
  return (user + system) * MICROSECONDS_A_TICK;
}

function rolledUpMib(pid: number, field: string): number {
  const rollup = readFileSync(`/proc/${pid}/smaps_rollup`, "utf8");
  return Number(new RegExp(`^${field}:\\s+(\\d+)`, "m").exec(rollup)![1]) / 1024;
}

/** The proportional set size. */
export function memoryMib(pid: number): number {
  return rolledUpMib(pid, "Pss");
}

/** Without mapped files, whose share halves when a second copy of the program starts. */
export function dataMib(pid: number): number {
  return rolledUpMib(pid, "Pss_Anon");
}
