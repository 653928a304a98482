/** Phrases that several screens put into their sentences. */
import type { TotemsChanceCard, TotemsMoveView } from "../../generated/protocol";
import { language, type Language } from "../../i18n/language";
import { listOf } from "../../i18n/list";
import { texts } from "../../i18n/texts";
import type { Player } from "../module";

/** What a chance card does, such as "forward 2 spaces". */
export function wordEffect(
  { effect, spaces = 0 }: { effect: TotemsChanceCard["effect"]; spaces?: number },
  inLanguage: Language = language.value,
): string {
  const { effects } = texts("totems", inLanguage);
  return effect === "miss_turn" ? effects.miss_turn : effects[effect]({ count: spaces });
}

/** What a move ends on, such as "Trap: miss a turn". A plain space is not called safe if it can be turned. */
export function whatAwaits({ ends_on, risk }: TotemsMoveView): string {
  const t = texts("totems");
  return risk && ends_on === "plain" ? t.stakes.onTable : t.awaits[ends_on];
}

/** For example: "7 spaces nearer, Bob might turn the table and add 5 spaces". */
export function describeStakes({ nearer, risk }: TotemsMoveView, players: Player[]): string {
  const t = texts("totems").stakes;
  const gain = nearer < 0 ? t.further({ count: -nearer }) : t.nearer({ count: nearer });
  if (!risk) return gain;
  const names = listOf(
    risk.rivals.map((seat) => players[seat].name),
    "disjunction",
  );
  return `${gain}, ${risk.rivals.length > 0 ? t.risk({ names, count: risk.setback }) : t.noRisk}`;
}

/** "3 and 5". */
export function listDice(dice: number[]): string {
  return listOf(dice.map(String));
}
