import { useEffect, useState } from "preact/hooks";
import { prefersReducedMotion } from "../device/motion";
import type { Session } from "./session";

/** Whether the summary is due: the game is over and its last move has been seen to happen. */
export function useSummaryDue({ table, state, game }: Session): boolean {
  const [seen, setSeen] = useState<number | null>(null);
  const finaleMs = prefersReducedMotion() ? 0 : (game.finaleMs ?? 0);
  useEffect(() => {
    const timer = setTimeout(() => setSeen(state.endedAt), finaleMs);
    return () => clearTimeout(timer);
  }, [state.endedAt, finaleMs]);
  return table.stage === "over" && (finaleMs === 0 || seen === state.endedAt);
}
