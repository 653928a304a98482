import { texts } from "../i18n/texts";
import type { Label } from "../protocol/messages";
import { explainFault } from "../shell/explain";
import { go, paths } from "../shell/route";
import { useLoaded } from "../shell/use-loaded";
import { Button } from "../ui/button";
import { FileButton } from "../ui/file-button";
import { Sheet } from "../ui/sheet";
import type { Craft, CraftEntry } from "./craft";
import { attempt, loadCraft } from "./crafts";
import { addCopy, addCreation } from "./creations";

/** Keeps a document as a new creation with a name of its own, and opens its editor. */
export function startCopy(about: { game: string; kind: string }, craft: Craft, doc: unknown, original?: Label): void {
  go(paths.draft(addCopy({ ...about, name: craft.name(doc) }, doc, original)));
}

export function StartSheet({ game, entry, onClose }: { game: string; entry: CraftEntry; onClose(): void }) {
  const t = texts("workshop");
  const { kind } = entry;
  const { value: craft, refusal } = useLoaded(kind, () => loadCraft({ game, kind }));
  const start = (doc: unknown) => startCopy({ game, kind }, craft!, doc);

  async function open(files: File[]) {
    const doc = await craft!.open(files);
    go(paths.draft(addCreation({ game, kind, name: craft!.name(doc) }, doc)));
  }

  const [blank, ...builtIn] = craft?.starters() ?? [];
  return (
    <Sheet title={entry.text().create} onClose={onClose}>
      {craft ? (
        <>
          <div class="buttons">
            <Button icon="plus" onClick={() => start(blank.make())}>
              {blank.title}
            </Button>
            <FileButton multiple onPick={(files) => attempt(() => open(files))}>
              {t.fromFile}
            </FileButton>
          </div>
          <h3>{t.fromCopy}</h3>
          {builtIn.map(({ title, make }) => (
            <Button key={title} onClick={() => start(make())}>
              {title}
            </Button>
          ))}
        </>
      ) : (
        <p role="status">{refusal ? explainFault(refusal) : texts("shell").page.loading}</p>
      )}
    </Sheet>
  );
}
