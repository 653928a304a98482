import type { GameEvent, Pawn, Turning, View } from "../types";

/** What is on show. It trails the server's view while events are acted out. */
export interface Stage {
  mover: number;
  pawns: Pawn[];
  dice: number[];
  rolling: boolean;
  /** The spaces of the walk under way. */
  walk: number[] | null;
  spin: Turning | null;
  /** The table that a freeze has just stopped. */
  frozen: number | null;
  /** The latest event worth a card of its own. It stays until the next roll, so that a slow reader can finish. */
  notice: GameEvent | null;
  /** How long this stage lasts; 0 at rest. */
  beatMs: number;
}

export const STILL = { rolling: false, walk: null, spin: null, frozen: null, beatMs: 0 };

export function stageAtRest(view: View, notice: GameEvent | null): Stage {
  const drawn: GameEvent | null =
    view.chance_card && view.phase === "move"
      ? { type: "chance_drawn", seat: view.mover, card: view.chance_card.card }
      : null;
  return { ...STILL, mover: view.mover, pawns: view.pawns, dice: view.dice, notice: drawn ?? notice };
}
