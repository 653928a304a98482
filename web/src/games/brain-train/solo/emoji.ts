/** Results as text to share. They tell how each route went, and nothing of its word. */
import { BrainTrainDaily, BrainTrainLimits, type BrainTrainRouteMark } from "../../../generated/protocol";
import { texts } from "../../../i18n/texts";
import { MOST_POINTS, pointsOf } from "./streak";
import type { LineResult } from "./tries";

const UNPLAYED: BrainTrainRouteMark = { points: 0, misses: 0, hints: 0 };

export function markInEmoji({ points, misses, hints }: BrainTrainRouteMark): string {
  const attempts = Array.from({ length: BrainTrainLimits.max_attempts }, (_, attempt) => {
    if (attempt < misses) return "🟥";
    return attempt === misses && points > 0 ? "🟩" : "⬜";
  });
  return attempts.join("") + "💡".repeat(hints);
}

export function lineInEmoji(date: string, result: LineResult): string {
  const rows = Array.from({ length: BrainTrainDaily.routes }, (_, route) => result.marks[route] ?? UNPLAYED);
  const score = `${result.arrived ? "🚂" : "💥"} ${pointsOf(result)}/${MOST_POINTS}`;
  return [`Railhead · ${texts("brain-train").entrance.daily}`, `${date} ${score}`, ...rows.map(markInEmoji)].join("\n");
}

export function puzzleInEmoji(mark: BrainTrainRouteMark): string {
  return `${texts("brain-train-solo").puzzle.resultLine} ${markInEmoji(mark)}`;
}
