import { useState } from "preact/hooks";
import { useStore } from "../device/store";
import { language } from "../i18n/language";
import { texts } from "../i18n/texts";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { engine } from "./engine";
import type { EngineStatus } from "./messages";

/** It stays until it is dismissed or the trouble ends. */
function Warning({ message, retry }: { message: string; retry?: boolean }) {
  const t = texts("shell");
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  return (
    <div class="pocket-warning">
      <Icon name="warning" />
      <p class="grow" role="alert">
        {message}
      </p>
      <Button small onClick={() => (retry ? location.reload() : setDismissed(true))}>
        {retry ? t.page.tryAgain : t.ui.gotIt}
      </Button>
    </div>
  );
}

function Progress({ language, percent }: NonNullable<EngineStatus["loading"]>) {
  const label = texts("pocket").loadingLexicon({ language });
  return (
    <p class="toast pocket-progress" role="status">
      {label}
      <progress max={100} value={percent} aria-label={label} />
    </p>
  );
}

/** What the engine is waiting for or cannot do, above whichever page is open. */
export function Notices() {
  useStore(language);
  const t = texts("pocket");
  const status = useStore(engine.status);
  if (useStore(engine.failed) && !status) return <Warning message={t.engineStopped} retry />;
  if (!status) return null;
  return (
    <>
      {status.storage && <Warning key={status.storage} message={t.storage[status.storage]} />}
      {status.missing && <Warning key="lexicon" message={texts("shell").refusals.lexicon_missing} />}
      {status.loading && <Progress {...status.loading} />}
    </>
  );
}
