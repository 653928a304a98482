import "./replay.css";
import { useState } from "preact/hooks";
import { rememberedByTab } from "../device/storage";
import { fenced } from "../games/fenced";
import { texts } from "../i18n/texts";
import { api, Refused } from "../protocol/api";
import { hasServer } from "../protocol/transport";
import { gameModule, useServer } from "../shell/games";
import { explain } from "../shell/explain";
import { Loading, Page, Trouble } from "../shell/page";
import { go, paths } from "../shell/route";
import { useLoaded } from "../shell/use-loaded";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { complain } from "../ui/messages";
import { ShareLink } from "../ui/share-link";
import { Sheet } from "../ui/sheet";
import { requireSmall } from "../workshop/files";
import { Projector } from "./projector";

const openedFile = rememberedByTab<string | null>("opened-game", null);

export async function openSavedGame(file: File): Promise<void> {
  try {
    requireSmall(file);
    openedFile.set(await file.text());
    go(paths.openedReplay);
  } catch (error) {
    complain(explain(error instanceof Refused ? error.refusal : { code: "bad_saved_game" }));
  }
}

async function load(id: string | undefined) {
  if (!id && openedFile.value === null) throw new Refused({ code: "no_opened_game" });
  const replay = await (id ? api.replay(id) : api.openSavedGame(openedFile.value!));
  return { replay, game: fenced(await gameModule(replay.game)) };
}

function Sharing({ id }: { id: string }) {
  const t = texts("shell").replay;
  const { url } = useServer();
  const [open, setOpen] = useState(false);
  const { value: fileUrl } = useLoaded(id, () => api.replayFileUrl(id));
  return (
    <>
      {hasServer() && <Button kind="quiet" icon="link" label={t.share} onClick={() => setOpen(true)} />}
      <a
        class="button quiet icon-only"
        href={fileUrl}
        download={`railhead-${id}.json`}
        aria-label={t.download}
        title={t.download}
      >
        <Icon name="download" />
      </a>
      {open && (
        <Sheet title={t.share} onClose={() => setOpen(false)}>
          <p>{t.aboutSharing}</p>
          <ShareLink url={url + paths.replay(id)} />
        </Sheet>
      )}
    </>
  );
}

/** A stored game, or without an id the file that was just opened. */
export function ReplayPage({ id }: { id?: string }) {
  const t = texts("shell").replay;
  const { value, refusal } = useLoaded(id ?? "file", () => load(id));
  if (refusal) return <Trouble>{explain(refusal)}</Trouble>;
  if (!value) return <Loading />;
  const tools = (
    <>
      {id && <Sharing id={id} />}
      {history.length > 1 && <Button kind="quiet" icon="close" label={t.back} onClick={() => history.back()} />}
    </>
  );
  return (
    <Page title={t.title} tools={tools}>
      <Projector {...value} />
    </Page>
  );
}
