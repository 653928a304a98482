import type { ChildProcess } from "node:child_process";
import { once } from "node:events";

/** The smallest phone that the client is made for. */
export const SCREEN = { width: 320, height: 568 };
export const STARTING_MS = 60_000;

/** What the tests need of a browser. Both kinds are driven by WebDriver, and prefer reduced motion. */
export interface Browser {
  open(url: string): Promise<void>;
  /** Evaluates an expression whose value is a string. */
  evaluate(expression: string): Promise<string>;
  /** Performs one input source's actions, in WebDriver's form. */
  perform(source: object): Promise<void>;
  /** A PNG, in base64. */
  screenshot(): Promise<string>;
  close(): Promise<void>;
}

/** So that a browser reads no one's settings, and leaves nothing behind. */
export function environmentIn(home: string): NodeJS.ProcessEnv {
  return { PATH: process.env.PATH, HOME: home, LANG: "C.UTF-8" };
}

/** Ends a child that was spawned `detached`, with all that it started. */
export async function endGroup(child: ChildProcess): Promise<void> {
  if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
  process.kill(-child.pid, "SIGTERM");
  await once(child, "exit");
}
