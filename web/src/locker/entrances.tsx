/** The ways to the locker from other pages. Where there is no server, they show nothing. */
import { useState } from "preact/hooks";
import { useStore } from "../device/store";
import { loadTexts } from "../i18n/locales";
import { texts } from "../i18n/texts";
import { hasServer } from "../protocol/transport";
import { explain } from "../shell/explain";
import { paths } from "../shell/route";
import { useLoaded } from "../shell/use-loaded";
import { Button, LinkButton } from "../ui/button";
import { Sheet } from "../ui/sheet";
import { lockerKey } from "./state";

async function loadPhraseCard() {
  const [module] = await Promise.all([import("./phrase-card"), loadTexts("locker")]);
  return module;
}

function PhraseSheet({ onClose }: { onClose(): void }) {
  const { value: module, refusal } = useLoaded("phrase", loadPhraseCard);
  return (
    <Sheet title={texts("shell").locker.title} onClose={onClose}>
      {module ? (
        <module.PhraseCard onNoted={onClose} />
      ) : (
        <p>{refusal ? explain(refusal) : texts("shell").page.loading}</p>
      )}
    </Sheet>
  );
}

/** Asks for the phrase to be noted, until it has been. It opens a sheet, so that no one has to leave their table. */
export function PhraseReminder() {
  const t = texts("shell").locker;
  const own = useStore(lockerKey);
  const [open, setOpen] = useState(false);
  if (!hasServer() || !own || own.noted) return null;
  return (
    <>
      <div class="tip with-button" role="note">
        <p class="grow">{t.reminder}</p>
        <Button small onClick={() => setOpen(true)}>
          {t.show}
        </Button>
      </div>
      {open && <PhraseSheet onClose={() => setOpen(false)} />}
    </>
  );
}

export function LockerButton() {
  if (!hasServer()) return null;
  return (
    <LinkButton href={paths.locker} icon="lock">
      {texts("shell").locker.title}
    </LinkButton>
  );
}
