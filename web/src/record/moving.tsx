import { useState } from "preact/hooks";
import { texts } from "../i18n/texts";
import { LockerButton } from "../locker/entrances";
import { hasServer } from "../protocol/transport";
import { explain } from "../shell/explain";
import { paths, redirect } from "../shell/route";
import { Button } from "../ui/button";
import { FileButton } from "../ui/file-button";
import { complain, tell } from "../ui/messages";
import { Sheet } from "../ui/sheet";
import { isReadable } from "./readable";
import { addGames, record, type RecordedGame } from "./record";
import { RecordLink } from "./record-link";
import { fromFile, fromLink, toFile } from "./transfer";

const badRecord = () => explain({ code: "bad_record" });

async function takeIn(games: RecordedGame[] | null): Promise<void> {
  if (games && (await Promise.all(games.map(isReadable))).every(Boolean))
    tell(texts("shell").record.added({ count: addGames(games) }));
  else complain(badRecord());
}

function saveFile(): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([toFile(record.value)], { type: "application/json" }));
  link.download = "railhead-record.json";
  link.click();
}

export function Offer({ data }: { data: string }) {
  const t = texts("shell").record;
  const games = fromLink(data);
  if (!games) return <p class="card problem">{badRecord()}</p>;
  return (
    <section class="card stack">
      <p>{t.offer({ count: games.length })}</p>
      <Button kind="primary" onClick={() => takeIn(games).then(() => redirect(paths.record))}>
        {t.accept}
      </Button>
    </section>
  );
}

export function Moving() {
  const t = texts("shell").record;
  const [sharing, setSharing] = useState(false);
  return (
    <section class="card stack">
      <h2>{t.move}</h2>
      <p class="note">{t.aboutMoving}</p>
      <div class="buttons">
        <LockerButton />
        {hasServer() && (
          <Button icon="link" onClick={() => setSharing(true)}>
            {t.link}
          </Button>
        )}
        <Button icon="download" onClick={saveFile}>
          {t.saveFile}
        </Button>
        <FileButton onPick={async ([file]) => takeIn(fromFile(await file.text()))}>{t.loadFile}</FileButton>
      </div>
      {sharing && (
        <Sheet title={t.move} onClose={() => setSharing(false)}>
          <RecordLink games={record.value} />
        </Sheet>
      )}
    </section>
  );
}
