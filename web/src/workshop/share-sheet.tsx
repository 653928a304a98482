import { texts } from "../i18n/texts";
import { hasServer } from "../protocol/transport";
import { useServer } from "../shell/games";
import { paths } from "../shell/route";
import { Button } from "../ui/button";
import { tell } from "../ui/messages";
import { ShareLink } from "../ui/share-link";
import { Sheet } from "../ui/sheet";
import { attempt } from "./crafts";
import { isUpToDate, type Creation } from "./creations";
import { publish } from "./sharing";

function sharingState(creation: Creation): string {
  const t = texts("workshop");
  if (!creation.shared) return t.notShared;
  return isUpToDate(creation) ? t.sharedAs({ code: creation.shared.code }) : t.changedSince;
}

export function withSharingState(text: string, creation: Creation): string {
  return hasServer() ? `${text} · ${sharingState(creation)}` : text;
}

export function ShareSheet({ creation, code, onClose }: { creation: Creation; code: string; onClose(): void }) {
  const t = texts("workshop");
  const { url } = useServer();
  return (
    <Sheet title={t.share} onClose={onClose}>
      {!isUpToDate(creation) && (
        <>
          <p class="tip">{t.aboutUpdate}</p>
          <Button kind="primary" onClick={() => attempt(() => publish(creation).then(() => tell(t.updated)))}>
            {t.update}
          </Button>
        </>
      )}
      <p class="table-code creation-code">{code}</p>
      <ShareLink url={url + paths.creation(code)} />
      <p class="note">{t.aboutSharing}</p>
    </Sheet>
  );
}
