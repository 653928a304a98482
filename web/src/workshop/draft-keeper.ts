import type { Label } from "../protocol/messages";
import { addCopy, findCreation, saveDraft, storedDraft } from "./creations";

/** One tab's hold on a stored draft, which other tabs may change at any time. */
export class DraftKeeper {
  /** What storage held when this tab last read or wrote it. */
  private seen: string | null;

  constructor(private readonly id: string) {
    this.seen = storedDraft(id);
  }

  /** The document that another tab has stored since this one last looked, or else null. */
  takeNews(): unknown {
    const stored = storedDraft(this.id);
    if (stored === null || stored === this.seen) return null;
    this.seen = stored;
    return JSON.parse(stored);
  }

  /** Stores an edit. A version that this tab never saw is first kept as a copy, and then the answer is true. */
  save(name: Label["name"], doc: unknown): boolean {
    const rival = this.takeNews() as Label | null;
    const creation = findCreation(this.id);
    saveDraft(this.id, name, doc);
    this.seen = storedDraft(this.id);
    if (!rival || !creation) return false;
    addCopy({ ...creation, name: rival.name }, rival);
    return true;
  }
}
