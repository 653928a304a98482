/** What bots say, each in the manner of its level. */
import type { Robot } from "../characters/face";
import type { Feeling } from "../games/module";
import { texts } from "../i18n/texts";

/** `turn` is any count that grows, so that a bot does not repeat itself. */
export function remarkOf({ manner, number }: Robot, mood: Feeling["mood"] | "won" | "lost", turn: number): string {
  const remarks = Object.values(texts("shell").remarks[manner][mood]);
  return remarks[(number + turn) % remarks.length];
}
