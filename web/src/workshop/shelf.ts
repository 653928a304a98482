/** The locker's only contact with how drafts are stored on the device: `ownWorkbench` reads, and `adopt` writes. */
import { areEqual, isObject, type Shelf } from "../locker/shelf";
import { creations, deletions, findCreation, forgetCreation, readPart, writePart } from "./creations";
import { makerToken } from "./maker";
import { mergeWorkbenches, type Draft, type Workbench } from "./merging";

const isText = (value: unknown) => typeof value === "string";
const isId = (value: string) => /^[0-9a-f]+$/.test(value);
const isEdits = (value: unknown) => isObject(value) && Object.values(value).every(Number.isInteger);

function isDraftOf(id: string, value: unknown): boolean {
  if (!isObject(value) || !isObject(value.creation) || !isObject(value.doc)) return false;
  const { game, kind, name, revision, shared, edits = {} } = value.creation;
  const names = isObject(name) ? Object.values(name) : [name];
  const sharing = shared === null || (isObject(shared) && isText(shared.code) && isText(shared.maker));
  const fields = [game, kind, ...names].every(isText) && Number.isInteger(revision) && isEdits(edits);
  return value.creation.id === id && fields && sharing;
}

function entriesThat<T>(value: unknown, isValid: (id: string, item: unknown) => boolean): Record<string, T> {
  const entries = Object.entries(isObject(value) ? value : {}).filter(([id, item]) => isId(id) && isValid(id, item));
  return Object.fromEntries(entries) as Record<string, T>;
}

function heldWorkbench(held: unknown): Workbench {
  const { drafts, deleted } = isObject(held) ? held : ({} as Partial<Workbench>);
  return { drafts: entriesThat(drafts, isDraftOf), deleted: entriesThat(deleted, (_, edits) => isEdits(edits)) };
}

function ownWorkbench(): Workbench {
  const drafts: Record<string, Draft> = {};
  for (const creation of creations.value) {
    const doc = readPart(creation.id, "draft");
    const shared = creation.shared && { ...creation.shared, maker: makerToken(creation.shared) };
    if (doc !== null) drafts[creation.id] = { creation: { ...creation, shared }, doc };
  }
  return { drafts, deleted: deletions.value };
}

function adopt(merged: Workbench, before: Workbench): void {
  if (!areEqual(merged.deleted, before.deleted)) deletions.set(merged.deleted);
  for (const id of Object.keys(before.drafts)) {
    if (!merged.drafts[id]) forgetCreation(id);
  }

  const changed = Object.values(merged.drafts).filter((draft) => !areEqual(draft, before.drafts[draft.creation.id]));
  if (changed.length === 0) return;
  for (const { creation, doc } of changed) writePart(creation.id, "draft", doc);
  const news = changed.map(({ creation }) => creation).filter(({ id }) => !findCreation(id));
  creations.set([...news, ...creations.value.map((creation) => merged.drafts[creation.id]?.creation ?? creation)]);
}

export const creationsShelf: Shelf = {
  stores: [creations, deletions],
  isWorthKeeping: () => creations.value.length > 0,
  merge(held) {
    const own = ownWorkbench();
    const merged = mergeWorkbenches(own, heldWorkbench(held));
    adopt(merged, own);
    return merged;
  },
  lighten({ drafts, deleted }: Workbench) {
    const sizes = Object.entries(drafts).map(([id, draft]) => ({ id, size: JSON.stringify(draft).length }));
    const [largest] = sizes.sort((a, b) => b.size - a.size);
    if (!largest) return null;
    return { drafts: Object.fromEntries(Object.entries(drafts).filter(([id]) => id !== largest.id)), deleted };
  },
};
