import type { TotemsEvent, TotemsPawnView, TotemsTurnView, TotemsView } from "../../../generated/protocol";
import type { News } from "./news";

/** One of the game's great moments, being staged. */
export interface Spectacle {
  event: Extract<TotemsEvent, { type: "table_turned" | "frozen" | "captive_freed" | "won" }>;
  /** False while a table is still winding up or turning. */
  climax: boolean;
}

/** What is on show. It trails the server's view while events are acted out. */
export interface Stage {
  mover: number;
  pawns: TotemsPawnView[];
  dice: number[];
  rolling: boolean;
  /** The spaces of the walk under way. */
  walk: number[] | null;
  /** The walker, which `pawns` has at its end already, takes the whole walk in this beat. */
  striding: boolean;
  spin: TotemsTurnView | null;
  /** The table that a freeze has just stopped. */
  frozen: number | null;
  spectacle: Spectacle | null;
  /** The latest news. It stays until the next roll. */
  notice: News | null;
  /** How long this stage lasts; 0 at rest. */
  beatMs: number;
}

export const STILL = {
  rolling: false,
  walk: null,
  striding: false,
  spin: null,
  frozen: null,
  spectacle: null,
  beatMs: 0,
};

/** The chance card that the mover has yet to move by. */
function cardInHand(view: TotemsView): News | null {
  if (!view.chance_card || view.phase !== "move") return null;
  return {
    event: { type: "chance_drawn", seat: view.mover, card: view.chance_card.card, stopped_by: null },
    events: [],
  };
}

export function stageAtRest(view: TotemsView, notice: News | null): Stage {
  const frozen = notice?.event.type === "frozen" ? notice.event.table : null;
  const { mover, pawns, dice } = view;
  return { ...STILL, mover, pawns, dice, frozen, notice: notice ?? cardInHand(view) };
}

/** The pawns, with one that is walking still where it set out from. */
export function pawnsBeforeWalk({ pawns, mover, walk }: Stage): TotemsPawnView[] {
  return pawns.map((pawn, seat) => (walk && seat === mover ? { ...pawn, space: walk[0] } : pawn));
}
