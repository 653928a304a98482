/** How two devices' creations become one set, with no edit lost. */
import { areEqual } from "../locker/shelf";
import { randomId, type Creation, type Sharing } from "./creations";
import { includesEdits, unitedEdits, withOwnEdit, type Edits } from "./edits";
import { distinctName, renamed } from "./names";

export interface Draft {
  creation: Creation;
  doc: unknown;
}

/** Both by a creation's id. `deleted` has the edits that each creation had when it was deleted. */
export interface Workbench {
  drafts: Record<string, Draft>;
  deleted: Record<string, Edits>;
}

function laterSharing(ours: Sharing | null, theirs: Sharing | null): Sharing | null {
  if (!ours || !theirs) return ours ?? theirs;
  return (ours.at ?? 0) > (theirs.at ?? 0) ? ours : theirs;
}

function amended({ creation, doc }: Draft, changes: Partial<Creation>): Draft {
  return { creation: { ...creation, ...changes }, doc };
}

/** The later of two drafts of one creation. If each has edits that the other lacks, theirs becomes a second creation. */
function mergeDrafts(ours: Draft, theirs: Draft): Draft[] {
  const [own, other] = [ours.creation, theirs.creation];
  const shared = laterSharing(own.shared, other.shared);
  if (includesEdits(other.edits, own.edits)) return [amended(theirs, { shared })];
  if (includesEdits(own.edits, other.edits)) return [amended(ours, { shared })];

  const edits = withOwnEdit(unitedEdits(own.edits, other.edits));
  const kept = amended(ours, { shared, edits, revision: Math.max(own.revision, other.revision) + 1 });
  if (areEqual(ours.doc, theirs.doc)) return [kept];
  const name = distinctName(other.name, [own.name]);
  return [kept, { creation: { ...other, id: randomId(2), name, shared: null }, doc: renamed(theirs.doc, name) }];
}

/** A deletion holds only against the edits that the deleter had seen. */
export function mergeWorkbenches(ours: Workbench, theirs: Workbench): Workbench {
  const deletedIds = Object.keys({ ...ours.deleted, ...theirs.deleted });
  const deleted = Object.fromEntries(deletedIds.map((id) => [id, unitedEdits(ours.deleted[id], theirs.deleted[id])]));
  const isAlive = (draft: Draft | undefined): draft is Draft => {
    if (!draft) return false;
    const { id, edits } = draft.creation;
    return !deleted[id] || !includesEdits(deleted[id], edits);
  };

  const drafts = Object.keys({ ...ours.drafts, ...theirs.drafts }).flatMap((id) => {
    const sides = [ours.drafts[id], theirs.drafts[id]].filter(isAlive);
    return sides.length === 2 ? mergeDrafts(sides[0], sides[1]) : sides;
  });
  return { drafts: Object.fromEntries(drafts.map((draft) => [draft.creation.id, draft])), deleted };
}
