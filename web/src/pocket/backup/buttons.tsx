import { texts } from "../../i18n/texts";
import { transport } from "../../protocol/transport";
import { isReadable } from "../../record/readable";
import { fromFile, toFile } from "../../record/transfer";
import type { RecordedGame } from "../../record/record";
import { Button } from "../../ui/button";
import { FileButton } from "../../ui/file-button";
import { complain, tell } from "../../ui/messages";
import { download } from "../../workshop/files";
import { STORAGE_ROUTE } from "../messages";
import { isSound, mergeDevice } from "./device-merge";
import { readDeviceValues, writeDeviceValues } from "./device-values";
import { fromBackupFile, toBackupFile, type Backup } from "./file";

async function saveEverything(): Promise<void> {
  const stored = await (await transport().call({ method: "GET", route: STORAGE_ROUTE })).json();
  const today = new Date().toISOString().slice(0, "2000-01-01".length);
  download(toBackupFile({ stored, device: readDeviceValues() }), `railhead ${today}`, "json.gz");
}

async function isUsable({ device }: Backup): Promise<boolean> {
  const games = fromFile(toFile((device.record ?? []) as RecordedGame[]));
  return games !== null && isSound(device) && (await Promise.all(games.map(isReadable))).every(Boolean);
}

async function loadEverything(file: File): Promise<void> {
  const t = texts("pocket").backup;
  const backup = fromBackupFile(new Uint8Array(await file.arrayBuffer()));
  if (!backup || !(await isUsable(backup))) return complain(t.wrongFile);
  const response = await transport().call({
    method: "POST",
    route: STORAGE_ROUTE,
    body: JSON.stringify(backup.stored),
  });
  if (!response.ok) return complain(t.notLoaded);
  writeDeviceValues(mergeDevice(readDeviceValues(), backup.device));
  tell(t.loaded);
}

export function BackupButtons() {
  const t = texts("pocket").backup;
  return (
    <>
      <Button icon="download" onClick={() => saveEverything().catch(() => complain(t.notSaved))}>
        {t.save}
      </Button>
      <FileButton onPick={([file]) => loadEverything(file).catch(() => complain(t.notLoaded))}>{t.load}</FileButton>
    </>
  );
}
