import { useEffect, useMemo } from "preact/hooks";
import { useStore } from "../device/store";
import { texts } from "../i18n/texts";
import { explainFault } from "../shell/explain";
import { Loading, Page, Trouble } from "../shell/page";
import { paths } from "../shell/route";
import { useLoaded } from "../shell/use-loaded";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { BenchDock } from "./bench-dock";
import type { Craft } from "./craft";
import { loadCraft, nameOf } from "./crafts";
import { creations, forgetCreation, readPart, type Creation } from "./creations";
import { editsMadeElsewhere } from "./edits";
import { Glyph } from "./glyph";
import { Simulator } from "./simulator";
import { useCheck } from "./use-check";
import { useDraft } from "./use-draft";

/** For the top bar. */
export function BackToWorkshop() {
  const { workshop } = texts("workshop");
  return (
    <a class="button quiet small" href={paths.workshop} aria-label={workshop}>
      <Icon name="back" />
      <span class="roomy">{workshop}</span>
    </a>
  );
}

function Bench({ creation, craft }: { creation: Creation; craft: Craft }) {
  const t = texts("workshop");
  const { doc, edit, undo, redo } = useDraft(creation.id, craft);
  const verdict = useCheck(craft, doc);
  const faulty = verdict.fresh && verdict.checked?.faults.length !== 0;
  const tools = (
    <>
      <BackToWorkshop />
      <Button kind="quiet" small label={t.undo} disabled={!undo} onClick={undo}>
        <Glyph name="undo" />
      </Button>
      <Button kind="quiet" small label={t.redo} disabled={!redo} onClick={redo}>
        <Glyph name="redo" />
      </Button>
    </>
  );
  return (
    <Page title={nameOf(creation) || t.untitled} tools={tools}>
      <div class="bench">
        <craft.Editor
          doc={doc}
          edit={edit}
          checked={verdict.checked}
          simulator={craft.simulation && <Simulator creation={creation} craft={craft} doc={doc} faulty={faulty} />}
        />
      </div>
      <BenchDock creation={creation} craft={craft} doc={doc} verdict={verdict} faulty={faulty} />
    </Page>
  );
}

/** One creation's editor. */
export function BenchPage({ id }: { id: string }) {
  const creation = useStore(creations).find((candidate) => candidate.id === id);
  const { value: craft, refusal } = useLoaded(creation?.kind, async () => creation && loadCraft(creation));
  const lost = useMemo(() => readPart(id, "draft") === null, [id]);
  // A draft that the browser had no room for is gone after a reload, and must not linger in the list.
  useEffect(() => void (lost && forgetCreation(id)), [id]);
  if (!creation || lost) return <Trouble>{texts("workshop").noSuchDraft}</Trouble>;
  if (refusal) return <Trouble>{explainFault(refusal)}</Trouble>;
  if (!craft) return <Loading />;
  // The editor starts afresh when the locker brings a later draft, or its next edit would undo that.
  return <Bench key={`${id} ${editsMadeElsewhere(creation.edits)}`} creation={creation} craft={craft} />;
}
