/**
 * What the workshop needs from a game for one kind of content. The workshop owns drafts, undo, checking, sharing,
 * playing and printing. A craft owns the document, which is plain JSON with a `name`, and the editor that changes it.
 */
import type { ComponentChildren, ComponentType } from "preact";
import type { RefusalWording } from "../i18n/refusal";
import type { Checked, Label, Share } from "../protocol/messages";

/** The little that is known of a craft before it is loaded. */
export interface CraftEntry {
  kind: string;
  text(): { name: string; about: string; create: string };
  /** A table can be sent these too, so they do not wait for the editor to load. */
  refusals(): RefusalWording;
  /** The table option that such a creation sets, and what to say when changing that option drops it. */
  tie?: { option: string; dropped(name: string): string };
  load(): Promise<{ default: unknown }>;
}

export interface Starter<Doc> {
  title: string;
  /** The table options that print it, for a built-in that the usual kit leaves out. */
  printOptions?: object;
  make(): Doc;
}

/** Successive edits that name the same `gesture`, such as typing in one field, are undone as one. */
export type Edit<Doc> = (doc: Doc, gesture?: string) => void;

export interface EditorProps<Doc, Details> {
  doc: Doc;
  edit: Edit<Doc>;
  /** The server's latest answer, which may be an edit behind. */
  checked?: Checked<Details>;
  /** The simulation panel, for the editor to place. */
  simulator: ComponentChildren;
}

export interface Figure {
  /** Pairs it with the previous run's figure. The label does by default. */
  key?: string;
  label: string;
  value: number | Share;
  /** Why the designer should look at it. */
  concern?: string | false;
}

export interface FigureGroup {
  title: string;
  figures: Figure[];
}

export interface Simulation<Doc, Figures> {
  /** The numbers of players to offer, the usual one first. */
  seats(doc: Doc): number[];
  tabulate(figures: Figures, doc: Doc): FigureGroup[];
}

export interface Craft<Doc = unknown, Details = unknown, Figures = unknown> {
  extension: string;
  /** An empty document, then copies of the built-in ones. */
  starters(): Starter<Doc>[];
  /** Reads picked files. Throws `Refused` for any that the editor could not show. */
  open(files: File[]): Promise<Doc>;
  name(doc: Doc): Label["name"];
  check(doc: Doc): Promise<Checked<Details>>;
  /** The file to share, as the command line reads it. */
  write(doc: Doc): string | Promise<string>;
  /**
   * The file to keep: all of the maker's work, mistakes too, such that `open` takes it back. It needs no server.
   * `checked` is the server's answer about this very document, if there is one.
   */
  save(doc: Doc, checked?: Checked<Details>): { contents: BlobPart; extension: string };
  /** The parts of the kit to print for it at first, if not all. */
  kitParts?: string[];

  Editor: ComponentType<EditorProps<Doc, Details>>;
  /** What the holder of a code sees. */
  Preview: ComponentType<{ doc: Doc; checked: Checked<Details> }>;
  simulation?: Simulation<Doc, Figures>;
}
