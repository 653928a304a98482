import { useState } from "preact/hooks";
import { useStore } from "../device/store";
import { texts } from "../i18n/texts";
import { hasServer } from "../protocol/transport";
import { explainFault } from "../shell/explain";
import { paths, redirect } from "../shell/route";
import { Button } from "../ui/button";
import { ConfirmButton } from "../ui/confirm-button";
import { Dock } from "../ui/dock";
import { Icon } from "../ui/icon";
import { Sheet } from "../ui/sheet";
import type { Craft } from "./craft";
import { attempt, nameOf } from "./crafts";
import { isUnsaved, unsaved, type Creation } from "./creations";
import { download } from "./files";
import { Glyph } from "./glyph";
import { PrintSheet } from "./print-sheet";
import { ShareSheet, withSharingState } from "./share-sheet";
import { deleteCreation, playWith, publish } from "./sharing";
import { startCopy } from "./start-sheet";
import type { Verdict } from "./use-check";

interface Props {
  creation: Creation;
  craft: Craft;
  doc: unknown;
  verdict: Verdict;
  faulty: boolean;
}

function Status({ creation, verdict: { checked, refusal, fresh }, faulty }: Props) {
  const t = texts("workshop");
  useStore(unsaved);
  const trouble = refusal ? explainFault(refusal) : t.toFix({ count: checked?.faults.length ?? 0 });
  return (
    <>
      {isUnsaved(creation.id) && (
        <p class="problem" role="alert">
          {t.noRoom}
        </p>
      )}
      <p class={`bench-status ${faulty ? "problem" : "note"}`} role="status" aria-busy={!fresh}>
        <Icon name={faulty ? "warning" : fresh ? "check" : "clock"} />{" "}
        {faulty ? trouble : fresh ? withSharingState(t.ready, creation) : t.checking}
      </p>
    </>
  );
}

function MoreSheet({ creation, craft, doc, verdict, onClose }: Props & { onClose(): void }) {
  const t = texts("workshop");
  const remove = () => deleteCreation(creation).then(() => redirect(paths.workshop));

  function save() {
    const { contents, extension } = craft.save(doc, verdict.fresh ? verdict.checked : undefined);
    download(contents, nameOf(creation), extension);
  }

  return (
    <Sheet title={nameOf(creation) || t.untitled} onClose={onClose}>
      <Button icon="download" onClick={save}>
        {t.export}
      </Button>
      <Button icon="plus" onClick={() => startCopy(creation, craft, doc)}>
        {t.duplicate}
      </Button>
      <ConfirmButton icon="bin" warning={t.aboutDeleting} onConfirm={() => attempt(remove)}>
        {t.delete}
      </ConfirmButton>
      <p class="note">{t.aboutDrafts}</p>
    </Sheet>
  );
}

/** The verdict on a draft, and all that can be done with it. */
export function BenchDock(props: Props) {
  const t = texts("workshop");
  const { creation, craft, doc, faulty } = props;
  const [sheet, setSheet] = useState<"share" | "print" | "more" | null>(null);
  const close = () => setSheet(null);

  async function share() {
    if (!creation.shared) await publish(creation, doc);
    setSheet("share");
  }

  return (
    <Dock>
      <Status {...props} />
      <div class="bench-actions">
        <Button
          kind="primary"
          disabled={faulty}
          onClick={() => attempt(async () => playWith(creation.game, await publish(creation, doc)))}
        >
          {t.play}
        </Button>
        {hasServer() && (
          <>
            <Button icon="link" label={t.share} disabled={faulty && !creation.shared} onClick={() => attempt(share)}>
              <span class="roomy">{t.share}</span>
            </Button>
            <Button label={t.print} disabled={faulty} onClick={() => setSheet("print")}>
              <Glyph name="print" />
              <span class="roomy">{t.print}</span>
            </Button>
          </>
        )}
        <Button icon="more" label={t.more} onClick={() => setSheet("more")} />
      </div>
      {sheet === "share" && creation.shared && (
        <ShareSheet creation={creation} code={creation.shared.code} onClose={close} />
      )}
      {sheet === "print" && (
        <PrintSheet
          game={creation.game}
          name={nameOf(creation)}
          content={[creation]}
          firstParts={craft.kitParts}
          onClose={close}
        />
      )}
      {sheet === "more" && <MoreSheet {...props} onClose={close} />}
    </Dock>
  );
}
