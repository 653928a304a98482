import "./locker.css";
import { useStore } from "../device/store";
import { language } from "../i18n/language";
import { texts } from "../i18n/texts";
import { explain } from "../shell/explain";
import { useServer } from "../shell/games";
import { paths } from "../shell/route";
import { Button } from "../ui/button";
import { Fold } from "../ui/fields";
import { ShareLink } from "../ui/share-link";
import { phraseOf } from "./phrase";
import { lockerKey, lockerStatus } from "./state";

function PhraseWords({ of: key }: { of: string }) {
  return (
    <ol class="phrase" aria-label={texts("locker").phrase}>
      {phraseOf(key, language.value).map((word, place) => (
        <li key={place}>{word}</li>
      ))}
    </ol>
  );
}

function Status() {
  const t = texts("locker").status;
  const status = useStore(lockerStatus);
  const isFine = status === "saved" || status === "waiting";
  return (
    <p class={isFine ? "note" : "problem"} role="status">
      {typeof status === "string" ? t[status] : `${t.failed} ${explain(status)}`}
    </p>
  );
}

/** This device's phrase, as words and as a QR code, and whether all is saved under it. */
export function PhraseCard({ onNoted }: { onNoted?(): void }) {
  const t = texts("locker");
  const { url } = useServer();
  const own = useStore(lockerKey);
  if (!own) return <p>{t.nothingYet}</p>;

  const { key, noted } = own;
  function note() {
    lockerKey.set({ key, noted: true });
    onNoted?.();
  }
  return (
    <>
      <p>{t.why}</p>
      <PhraseWords of={key} />
      <Status />
      <p>{t.keepSecret}</p>
      {!noted && (
        <Button kind="primary" icon="check" onClick={note}>
          {t.noted}
        </Button>
      )}
      <Fold title={t.asQr}>
        <ShareLink url={url + paths.lockerLink(key)} />
      </Fold>
    </>
  );
}
