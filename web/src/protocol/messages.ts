/**
 * The protocol as the shell uses it. Every shape comes from generated/protocol.ts, where whatever belongs to one game
 * is `unknown`; this file picks messages out of the unions, and says the little that the shell assumes of all games.
 */
import type * as wire from "../generated/protocol";

export type {
  ChatLine,
  ClientMessage,
  ClockView as ClockReading,
  MemberView as Member,
  OwnedTable,
  PastGame as FinishedGame,
  Revocation as LossReason,
  ServerInfo,
  Share,
} from "../generated/protocol";

/** `Shape`, or each member of that union, with narrower types for those of its fields that `Fields` names. */
type Narrowed<Shape, Fields> = { [Key in keyof Shape]: Key extends keyof Fields ? Fields[Key] : Shape[Key] };
type Without<Union, Key extends string> = Union extends unknown ? Omit<Union, Key> : never;

/** Every game's events and actions are told apart by `type`. */
export interface Tagged {
  type: string;
}

/** Every kind of creation has a name. A deck's is in one language only. */
export interface Label {
  name: string | wire.Translations;
}

export type RefusalValues = wire.Refusal["values"];
/** One that the client raises itself may have no values. */
export type Refusal = Pick<wire.Refusal, "code"> & Partial<wire.Refusal>;

export type Table = Narrowed<wire.TableView, { content: Narrowed<wire.ContentView, { label: Label }>[] }>;
export type LogStep = Narrowed<wire.LogStep, { events: Tagged[] }>;
export type Replay = Narrowed<wire.Replay, { frames: Narrowed<wire.Frame, { events: Tagged[] }>[] }>;

export type ServerMessage = Narrowed<wire.ServerMessage, { table: Table; events: Tagged[]; log: LogStep[] }>;
export type Sync = Extract<ServerMessage, { type: "sync" }>;
export type Reply = Omit<Extract<ServerMessage, { type: "reply" }>, "type">;
export type Released = Extract<ServerMessage, { type: "released" }>;
export type Reacted = Extract<ServerMessage, { type: "reacted" }>;
/** What a sync gives whole, and an update in part. */
export type TableFields = Omit<Sync, "type" | "refused">;

export type Command = wire.Command | wire.LogRequest | wire.OlderGamesRequest | wire.ReactRequest;
/** A command that a member sends in their own name, before that is added. */
export type MemberCommand = Without<Extract<Command, { by: number }>, "by">;

export type Checked<Details = unknown> = Narrowed<wire.Checked, { label: Label; details: Details }>;
export type Simulated<Figures = unknown> = Narrowed<wire.Simulated, { figures: Figures }>;
export type SharedCreation = Narrowed<wire.SharedCreation, { label: Label }>;
