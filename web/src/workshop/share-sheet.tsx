import { translate } from "../i18n/language";
import { useServer } from "../shell/catalogue";
import { paths } from "../shell/route";
import { Button } from "../ui/button";
import { tell } from "../ui/messages";
import { ShareLink } from "../ui/share-link";
import { Sheet } from "../ui/sheet";
import { attempt } from "./crafts";
import { isUpToDate, type Creation } from "./creations";
import { publish } from "./sharing";
import { text } from "./text";

export function sharingState(creation: Creation): string {
  const t = translate(text);
  if (!creation.shared) return t.notShared;
  return isUpToDate(creation) ? t.sharedAs(creation.shared.code) : t.changedSince;
}

export function ShareSheet({ creation, code, onClose }: { creation: Creation; code: string; onClose(): void }) {
  const t = translate(text);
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
