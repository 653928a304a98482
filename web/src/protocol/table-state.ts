import type { Clock } from "./clock";
import type { ChatLine, TableFields } from "./messages";

const CHAT_KEPT = 200;

/** The table as this connection knows it. */
export interface TableState extends Omit<TableFields, "clock"> {
  clock: Clock | null;
  /** The chat lines that the latest message brought. */
  news: ChatLine[];
  /** When this connection saw the game end, by `performance.now()`. */
  endedAt: number | null;
}

function clockOf({ clock }: Partial<TableFields>, now: number): Clock | null {
  return clock ? { ...clock, arrivedAt: now } : null;
}

export function afterSync(fields: TableFields, now: number): TableState {
  return { ...fields, clock: clockOf(fields, now), events: [], news: [], endedAt: null };
}

export function afterUpdate(state: TableState, fields: Partial<TableFields>, now: number): TableState {
  const ended = state.table.stage === "playing" && fields.table?.stage === "over";
  return {
    ...state,
    ...fields,
    chat: fields.chat ? [...state.chat, ...fields.chat].slice(-CHAT_KEPT) : state.chat,
    news: fields.chat ?? state.news,
    clock: "clock" in fields ? clockOf(fields, now) : state.clock,
    events: fields.events ?? ("view" in fields ? [] : state.events),
    endedAt: ended ? now : state.endedAt,
  };
}
