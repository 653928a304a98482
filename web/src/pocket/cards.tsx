import { useState } from "preact/hooks";
import { useStore } from "../device/store";
import { texts } from "../i18n/texts";
import { Button } from "../ui/button";
import { BackupButtons } from "./backup/buttons";
import { engine } from "./engine";
import { LicencesSheet } from "./licences-sheet";
import { applyUpdate, isSite, offlineCopy, update } from "./offline";
import { persistent } from "./persistence";

/** An update reloads every tab, so it waits until none shows a table. */
export function UpdateOffer() {
  const t = texts("pocket").update;
  const inUse = useStore(engine.status)?.inUse;
  if (!useStore(update)) return null;
  return (
    <section class="card stack">
      <p role="status">{inUse ? t.afterTables : t.ready}</p>
      <Button kind="good" disabled={inUse} onClick={applyUpdate}>
        {t.apply}
      </Button>
    </section>
  );
}

function OfflineState() {
  const t = texts("pocket").offline;
  const copy = useStore(offlineCopy);
  return <p>{typeof copy === "number" ? t.saving({ percent: copy }) : t[copy]}</p>;
}

export function HomeCard() {
  const t = texts("pocket");
  const [licencesOpen, setLicencesOpen] = useState(false);
  return (
    <section class="card stack" aria-label={t.title}>
      <h2>{t.title}</h2>
      {isSite && <OfflineState />}
      <p>{t.getServer}</p>
      <p class="note">{useStore(persistent) ? t.keptForGood : t.mayBeCleared}</p>
      <div class="buttons">
        <BackupButtons />
        <Button icon="book" onClick={() => setLicencesOpen(true)}>
          {t.licences}
        </Button>
      </div>
      {licencesOpen && <LicencesSheet onClose={() => setLicencesOpen(false)} />}
    </section>
  );
}

export function LobbyNote() {
  return <p>{texts("pocket").oneDevice}</p>;
}
