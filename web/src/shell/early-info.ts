import { api } from "../protocol/api";
import type { ServerInfo } from "../protocol/messages";

let early: Promise<ServerInfo> | undefined;

export function askInfoEarly(): void {
  early = api.info();
  // Whoever takes the answer reports its failure.
  early.catch(() => undefined);
}

/** The answer that was asked for early, the first time, and after that a fresh one. */
export function takeInfo(): Promise<ServerInfo> {
  const info = early ?? api.info();
  early = undefined;
  return info;
}
