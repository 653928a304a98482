/**
 * What the shell needs from a game. A game is one folder whose `index.ts` has a `GameModule` as its default export,
 * and one line in `registry.ts`.
 *
 * The shell owns the connection, the top bar, the lobby, chat, pauses, the turn clock, stand-ins, the buttons under a
 * summary, the replay's controls and the player's record. The game draws everything between them.
 */
import type { ComponentType } from "preact";
import type { Face } from "../characters/face";
import type { Sound } from "../device/sound";
import type { Language } from "../i18n/language";
import type { RefusalWording } from "../i18n/refusal";
import type { Clock } from "../protocol/clock";
import type { Refusal, Tagged } from "../protocol/messages";
import type { CraftEntry } from "../workshop/craft";

/** The shapes in the game's protocol page. */
export interface GameTypes {
  options: unknown;
  preview: unknown;
  setup: unknown;
  view: unknown;
  /** A seat's private view. */
  seat: unknown;
  action: Tagged;
  event: Tagged;
  summary: unknown;
}

export interface Player {
  /** Ready to show, also inside a sentence: a bot's name is translated, and a right-to-left one is isolated. */
  name: string;
  /** A bot plays the seat, for good or as a stand-in. */
  bot: boolean;
  connected: boolean;
  /** For an `Avatar`. */
  face?: Face;
}

/** One moment of a game, as everyone may see it. */
export interface Scene<G extends GameTypes> {
  setup: G["setup"];
  view: G["view"];
  /** By seat. */
  players: Player[];
  /** One of the game's own clocks. */
  clock: Clock | null;
  /** What led to this view: a new array for each step, and empty after a reconnection or a jump in a replay. */
  events: G["event"][];
}

export interface HeldSeat<G extends GameTypes> {
  seat: number;
  view: G["seat"];
}

export interface PlayProps<G extends GameTypes> extends Scene<G> {
  /** The seats played on this device: at least one. */
  seats: HeldSeat<G>[];
  /** Several players use this device, or did earlier in the game: put each one's secrets behind a `Guard`. */
  shared: boolean;
  /** Changes whenever the game asks a new question. */
  prompt: number;
  /** Sends an action, shows its refusal if it gets one, and resolves to whether it was accepted. */
  act(seat: number, action: G["action"]): Promise<boolean>;
  /** Sends an action and resolves to its refusal, which the caller shows. */
  attempt(seat: number, action: G["action"]): Promise<Refusal | null>;
  explain(refusal: Refusal): string;
}

export interface OptionsProps<G extends GameTypes> {
  options: G["options"];
  preview: G["preview"];
  /** The kinds of content for which the table uses a creation from the workshop. */
  custom: string[];
  /** Those who will play, by seat. */
  players: Player[];
  /** False for everyone but the host. The shell then disables every control inside the panel. */
  editable: boolean;
  change(options: Partial<G["options"]>): void;
}

/** The table's vote after a game. The game numbers the choices, from 0. */
export interface Ballot {
  /** A choice for each member who has voted. */
  votes: number[];
  /** Absent where no one can vote. `name` is given on a shared device. */
  voter?: { name: string | null; choice: number | null; cast(choice: number): Promise<boolean> };
}

export interface SummaryProps<G extends GameTypes> extends Scene<G> {
  ballot?: Ballot;
}

/** A finished game in plain text, for a picture of it. */
export interface Story {
  headline: string;
  lines: { label: string; text: string }[];
}

/** If a bot holds the seat, it may say so on the TV, once an animation of `afterMs` has shown why. */
export interface Feeling {
  seat: number;
  mood: "glad" | "sorry";
  afterMs?: number;
}

export interface ReplayProps<G extends GameTypes> extends Scene<G> {
  /** Every seat's private view, by seat. */
  seats: G["seat"][];
}

/** The game at the table from which help was opened. */
export interface GameInPlay<G extends GameTypes> {
  options: G["options"];
  preview: G["preview"];
  /** Null in the lobby. */
  scene: Scene<G> | null;
  /** The seats played on this device, if any. */
  seats: HeldSeat<G>[];
  /** As in `PlayProps`: help must then give away nothing of a seat's secrets. */
  shared: boolean;
}

export interface HelpProps<G extends GameTypes> {
  /** Absent away from a table. */
  inPlay?: GameInPlay<G>;
}

/** An `urgent` question has a short clock, so it closes whatever sheets are open. */
export type Asking = "turn" | "urgent";

/** A finished game in the player's record. */
export interface PlayedGame<G extends GameTypes> {
  summary: G["summary"];
  /** The seats that the player held; null if the record does not say. */
  seats: number[] | null;
}

/** The words that the shell needs. A game's `text` may hold any others beside them. */
export interface GameText {
  name: string;
  /** One sentence for the front page. */
  tagline: string;
  /** Who designed the original. */
  credit: string;
  /** What the game does when a seat is given to someone else, if anything. The host is told before it happens. */
  aboutNewPlayer?: string;
  refusals: RefusalWording;
}

export interface Achievement {
  id: string;
  title: string;
}

/** A table as it stands for its next game. */
export interface NextTable<G extends GameTypes> {
  options: G["options"];
  /** The kinds of its own content. */
  custom: string[];
  players: number;
}

export interface Goal<G extends GameTypes> extends Achievement {
  /** What to change so that the next game can earn it. */
  changes: Partial<G["options"]>;
}

export interface GameModule<G extends GameTypes = GameTypes> {
  /** In the language of the interface. */
  text(): GameText;

  /** The options to set on a new table, given its creator's language. */
  firstOptions(language: Language): Partial<G["options"]>;
  /** Why no bot can play at this table, in a sentence, or null if they can. */
  withoutBots?(options: G["options"], preview: G["preview"]): string | null;
  /** What the TV's lobby says of these options, such as a house rule: a few words each. */
  lobbyNotes?(options: G["options"], preview: G["preview"], custom: string[]): string[];
  /** A newcomer's game: the levels of the bots to seat, and the options to set after `firstOptions`. */
  practice: { bots: string[]; options: Partial<G["options"]> };

  /** The picture on the box: a decorative SVG that fills a frame twice as wide as it is high. */
  Cover: ComponentType;
  /** On the box, under its buttons: choices that `firstOptions` then follows, with bots too. */
  BoxOptions?: ComponentType;
  /** The lobby's options, inside a card. */
  Options: ComponentType<OptionsProps<G>>;
  /** A player's screen: children of a full-height flex column under the top bar. End it with a `Dock`. */
  Play: ComponentType<PlayProps<G>>;
  /**
   * The public screen, in the same column, for the TV and for spectators' phones. On a TV the column has a fixed height,
   * nothing scrolls, and 1rem grows with the screen, which is then at least 64rem by 36rem.
   */
  Tv: ComponentType<Scene<G>>;
  /** The finished game, on phones and on the TV. Its headline is an `h2`. */
  Summary: ComponentType<SummaryProps<G>>;
  /** Shown on the TV in its place. */
  TvSummary?: ComponentType<SummaryProps<G>>;
  /** One step of a replay, secrets shown. The shell lists the step's announcements under it. */
  ReplayFrame: ComponentType<ReplayProps<G>>;
  /** These two are shown inside `.prose`, under an `h2`. */
  Manual: ComponentType<HelpProps<G>>;
  CheatSheet: ComponentType<HelpProps<G>>;

  /** An event in a sentence, for screen readers, the log and replays; null for one not worth telling. */
  announce(event: G["event"], scene: Scene<G>): string | null;
  /** Whether an event's sentence also appears in the `Commentary` that `Play` and `Tv` place. By default all do. */
  isHeadline?(event: G["event"], scene: Scene<G>): boolean;
  /** While the game covers its board, the log and the earlier commentary are covered too. */
  hidesBoard?(view: G["view"]): boolean;
  /** Whether the table waits for this seat. A seat that a bot stands in for is never asked about. */
  asks?(held: HeldSeat<G>, scene: Scene<G>): Asking | null;
  feelings?(event: G["event"], scene: Scene<G>): Feeling[];
  sound(event: G["event"]): Sound | null;
  /** How long `Play` and `Tv` stay up after the game's last events, to finish animating them. */
  finaleMs?: number;

  /** Play for one person, at no table. */
  solo?: {
    /** A card on the front page, whose links are `paths.solo`. */
    Entrance: ComponentType;
    /** Fetches the pages behind those links. `route` is what follows the game's id in the address. */
    loadPages(): Promise<ComponentType<{ route: string[] }>>;
  };

  /** What people can make for this game in the workshop. */
  crafts: CraftEntry[];
  /** What the parts of its printed kit are called, by the names that the server gives them. */
  kitParts?(): Record<string, string>;

  /** A finished game in a few words, for lists. */
  recap(summary: G["summary"]): string;
  /** By default, a picture of a game has only its `recap`. */
  story?(scene: SummaryProps<G>): Story;
  /** Figures for the player's record, beyond games played and won. */
  statistics?(games: PlayedGame<G>[]): { label: string; value: string }[];
  achievements?: { all(): Achievement[]; earned(summary: G["summary"], seats: number[] | null): string[] };
  /** The nearest achievement not among `earned`. */
  nextGoal?(earned: string[], table: NextTable<G>): Goal<G> | null;
}
