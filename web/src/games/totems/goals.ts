/** Which achievement to suggest next, and a table for it. Whether a race earns it is for the engine to say. */
import type { TotemsFeat } from "../../generated/protocol";
import { texts } from "../../i18n/texts";
import type { Goal, NextTable } from "../module";
import type { Totems } from "./scene";
import { BOARD, USUAL_BOARD } from "./workshop/kinds";

/** The easiest first. */
const NEEDS: Record<TotemsFeat, { tableTurns?: true; players?: number }> = {
  rescue: {},
  win: {},
  turn: { tableTurns: true },
  sure_footed: {},
  freeze: { tableTurns: true },
  unshaken: { tableTurns: true },
  two_at_once: { tableTurns: true, players: 3 },
  three_turns: { tableTurns: true },
  comeback: {},
};

/** Tables turn most on the usual board, so a goal that needs turns moves there, except from a board of the table's own. */
export function nextGoal(earned: string[], { custom, players }: NextTable<Totems>): Goal<Totems> | null {
  const ids = Object.keys(NEEDS) as TotemsFeat[];
  const id = ids.find((one) => !earned.includes(one) && players >= (NEEDS[one].players ?? 0));
  if (!id) return null;
  const changes = NEEDS[id].tableTurns && !custom.includes(BOARD) ? { board: USUAL_BOARD } : {};
  return { id, title: texts("totems").achievements[id], changes };
}
