import { PREFIX, remembered } from "../device/storage";
import { Store } from "../device/store";
import type { Label } from "../protocol/messages";
import { unitedEdits, withOwnEdit, type Edits } from "./edits";
import { distinctName, renamed } from "./names";

/** A creation's copy on the server. Older entries lack `maker` and `at`. */
export interface Sharing {
  code: string;
  revision: number;
  /** The token that may change it, which may be another device's. */
  maker?: string;
  at?: number;
}

/** Something made on this device. Its document is kept apart, so that listing and editing stay cheap. */
export interface Creation extends Label {
  id: string;
  game: string;
  kind: string;
  revision: number;
  edits?: Edits;
  shared: Sharing | null;
}

/** The latest edited first. */
export const creations = remembered<Creation[]>("creations", []);

/** By id, the edits that each deleted creation had, so that a locker does not bring it back. */
export const deletions = remembered<Record<string, Edits>>("deletions", {});

const PARTS = ["draft", "runs"] as const;
type Part = (typeof PARTS)[number];
const keyOf = (id: string, part: Part) => `${PREFIX}${part}.${id}`;

/** What the browser had no room for, by key. It lasts as long as the page. */
export const unsaved = new Store<Record<string, unknown>>({});

export function isUnsaved(id: string): boolean {
  return unsaved.value[keyOf(id, "draft")] !== undefined;
}

export function readPart<T>(id: string, part: Part): T | null {
  const key = keyOf(id, part);
  try {
    return (unsaved.value[key] as T) ?? JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** The draft as storage holds it now, to tell cheaply whether another tab has changed it. */
export function storedDraft(id: string): string | null {
  try {
    return localStorage.getItem(keyOf(id, "draft"));
  } catch {
    return null;
  }
}

export function writePart(id: string, part: Part, value: unknown): void {
  const key = keyOf(id, part);
  try {
    localStorage.setItem(key, JSON.stringify(value));
    if (unsaved.value[key]) unsaved.set({ ...unsaved.value, [key]: undefined });
  } catch {
    unsaved.set({ ...unsaved.value, [key]: value });
  }
}

export function randomId(words: number): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(words)), (word) => word.toString(16).padStart(8, "0")).join(
    "",
  );
}

export function findCreation(id: string): Creation | undefined {
  return creations.value.find((creation) => creation.id === id);
}

export function isUpToDate({ shared, revision }: Creation): boolean {
  return shared?.revision === revision;
}

export function amend(id: string, changes: Partial<Creation>): void {
  const others = creations.value.filter((creation) => creation.id !== id);
  const before = findCreation(id);
  if (before) creations.set([{ ...before, ...changes }, ...others]);
}

export function addCreation(about: Pick<Creation, "game" | "kind" | "name">, doc: unknown): string {
  const id = randomId(2);
  writePart(id, "draft", doc);
  creations.set([{ ...about, id, revision: 0, shared: null }, ...creations.value]);
  return id;
}

/** Adds it under a name that none of this device's creations has, nor the original. */
export function addCopy(
  { game, kind, name }: Pick<Creation, "game" | "kind" | "name">,
  doc: unknown,
  original?: Label,
): string {
  const others = [...creations.value.filter((creation) => creation.kind === kind), ...(original ? [original] : [])];
  const distinct = distinctName(
    name,
    others.map((other) => other.name),
  );
  return addCreation({ game, kind, name: distinct }, renamed(doc, distinct));
}

export function saveDraft(id: string, name: Label["name"], doc: unknown): void {
  writePart(id, "draft", doc);
  const before = findCreation(id);
  amend(id, { name, revision: (before?.revision ?? 0) + 1, edits: withOwnEdit(before?.edits) });
}

/** Deletes it from every device that shares this one's locker. */
export function discardCreation(id: string): void {
  deletions.set({ ...deletions.value, [id]: unitedEdits(deletions.value[id], findCreation(id)?.edits) });
  forgetCreation(id);
}

/** Drops it from this device alone. */
export function forgetCreation(id: string): void {
  creations.set(creations.value.filter((creation) => creation.id !== id));
  for (const part of PARTS) localStorage.removeItem(keyOf(id, part));
}
