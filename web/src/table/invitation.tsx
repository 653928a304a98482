import { useState } from "preact/hooks";
import { texts } from "../i18n/texts";
import { hasServer } from "../protocol/transport";
import { EditionSlot } from "../shell/edition";
import { useServer } from "../shell/games";
import { spacedCode } from "../shell/names";
import { shortAddress, useFreshUrl } from "../shell/phone-address";
import { paths } from "../shell/route";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { QrCode } from "../ui/qr-code";
import { ShareLink } from "../ui/share-link";
import { Sheet } from "../ui/sheet";
import { useSession } from "./session";

/** How to join, built on the address that phones can reach: this page itself may be on localhost. */
export function useInvitation() {
  const { url } = useServer();
  const { code, invitation } = useSession().table;
  return {
    link: url + paths.table(code, invitation),
    address: shortAddress(url),
    code: spacedCode(code),
  };
}

export function InviteButton() {
  const t = texts("shell").table;
  const { link } = useInvitation();
  const { code, invitation } = useSession().table;
  const [open, setOpen] = useState(false);
  return (
    <>
      {hasServer() && (
        <Button icon="link" onClick={() => setOpen(true)}>
          {t.invite}
        </Button>
      )}
      <a class="button plain" href={paths.tv(code, invitation)} target="_blank" rel="noreferrer">
        <Icon name="tv" />
        {t.tvScreen}
      </a>
      {open && (
        <Sheet title={t.invite} onClose={() => setOpen(false)}>
          <ShareLink url={link} />
        </Sheet>
      )}
    </>
  );
}

export function Invitation() {
  const t = texts("shell").table;
  const { link, address, code } = useInvitation();
  useFreshUrl();
  if (!hasServer()) return <EditionSlot name="lobby" />;
  return (
    <div class="invitation">
      <QrCode url={link} />
      <p>
        {t.scanOrOpen} <b class="invitation-address">{address}</b> {t.andEnter}
        <span class="table-code">{code}</span>
      </p>
    </div>
  );
}
