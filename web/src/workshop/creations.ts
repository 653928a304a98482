import { remembered } from "../device/storage";
import { Store } from "../device/store";
import type { Label } from "../protocol/messages";

/** Something made on this device. Its document is kept apart, so that listing and editing stay cheap. */
export interface Creation extends Label {
  id: string;
  game: string;
  kind: string;
  revision: number;
  shared: { code: string; revision: number } | null;
}

/** The latest edited first. */
export const creations = remembered<Creation[]>("creations", []);

const PARTS = ["draft", "runs"] as const;
type Part = (typeof PARTS)[number];
const keyOf = (id: string, part: Part) => `railhead.${part}.${id}`;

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

export function saveDraft(id: string, name: Label["name"], doc: unknown): void {
  writePart(id, "draft", doc);
  amend(id, { name, revision: (findCreation(id)?.revision ?? 0) + 1 });
}

export function forgetCreation(id: string): void {
  creations.set(creations.value.filter((creation) => creation.id !== id));
  for (const part of PARTS) localStorage.removeItem(keyOf(id, part));
}
