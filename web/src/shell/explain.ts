import type { GameModule } from "../games/module";
import { translate } from "../i18n/language";
import { findWording } from "../i18n/refusal";
import type { Refusal } from "../protocol/messages";
import { refusals } from "./refusals";
import { text } from "./text";

/** A refusal in the player's language. A game's wording comes before the shell's. */
export function explain(refusal: Refusal, game?: GameModule): string {
  const wordings = game ? [translate(game.text).refusals, translate(refusals)] : [translate(refusals)];
  return findWording(refusal, wordings) ?? translate(text).unknownRefusal(refusal.code);
}
