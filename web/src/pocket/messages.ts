/** What passes between a tab, the tab that keeps the engine, and the engine's worker. */

export interface RouteCall {
  method: string;
  /** With its query and a leading slash. */
  target: string;
  authorization: string;
  body: string | Uint8Array;
}

export interface Answer {
  status: number;
  type: string;
  body: string;
}

/** The worker itself answers this route: GET gives all stored values by key, and POST merges such values in. */
export const STORAGE_ROUTE = "pocket/storage";

/** From a tab to the engine. The tab numbers its channels and calls, and uses no number twice. */
export type Order =
  | { type: "open"; channel: number }
  | { type: "send"; channel: number; text: string }
  | { type: "close"; channel: number }
  | { type: "call"; call: number; route: RouteCall }
  | { type: "leave" };

/** From the engine to a tab. */
export type Delivery =
  | { type: "message"; channel: number; text: string }
  | { type: "closed"; channel: number }
  | { type: "answer"; call: number; answer: Answer };

/** With `forbidden`, games are played in memory and last as long as the engine. */
export type StorageTrouble = "forbidden" | "full" | "failing";

export interface EngineStatus {
  /** Names this run of the engine. A later run's name sorts later. */
  run: string;
  ready: boolean;
  storage: StorageTrouble | null;
  /** The lexicon that the engine is waiting for. */
  loading: { language: string; percent: number } | null;
  /** The language whose lexicon the engine needed and could not have. */
  missing: string | null;
  /** Whether any tab shows a table. */
  inUse: boolean;
}

/** A gzipped file: its bytes, or their base64. */
export type Packed = Uint8Array | string;

export const lexiconName = (language: string) => `${language}.lexicon`;
/** Undefined for a part that is no lexicon. */
export const languageOf = (part: string) => /^(.+)\.lexicon$/.exec(part)?.[1];

export type ToWorker =
  | { type: "start"; run: string; languages: string[] }
  | { type: "order"; tab: string; order: Order }
  | { type: "part"; name: string; packed: Packed | null };

export type FromWorker =
  | { type: "status"; changes: Partial<EngineStatus> }
  | { type: "delivery"; tab: string; delivery: Delivery }
  | { type: "need"; name: string }
  /** `outdated`: storage has changed under the engine. `ousted`: another engine has taken it. */
  | { type: "stopped"; why: "outdated" | "ousted" | "crashed" };

export type BetweenTabs =
  | { type: "ping" }
  | { type: "status"; status: EngineStatus }
  | { type: "resigned" }
  | { type: "order"; tab: string; order: Order }
  | { type: "delivery"; tab: string; delivery: Delivery };
