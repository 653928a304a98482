import type { TotemsEvent } from "../../generated/protocol";
import type { Feeling } from "../module";

/** About how long a pawn takes to walk to where it happened. */
const WALK_MS = 2500;

export function feelings(event: TotemsEvent): Feeling[] {
  if (event.type === "delayed") return [{ seat: event.seat, mood: "sorry", afterMs: WALK_MS }];
  const isGain = event.type === "piece_collected" || event.type === "captive_freed";
  return isGain ? [{ seat: event.seat, mood: "glad", afterMs: WALK_MS }] : [];
}
