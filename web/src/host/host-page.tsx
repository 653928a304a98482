import "./host.css";
import type { HostStatus } from "../generated/protocol";
import { Box } from "../home/box";
import { texts } from "../i18n/texts";
import { api, refusalOf } from "../protocol/api";
import { explain } from "../shell/explain";
import { useGames, type ListedGame } from "../shell/games";
import { Loading, Page, Trouble } from "../shell/page";
import { shortAddress } from "../shell/phone-address";
import { go, paths } from "../shell/route";
import { LanguageButton } from "../shell/settings";
import { Button } from "../ui/button";
import { Fold } from "../ui/fields";
import { Icon } from "../ui/icon";
import { complain } from "../ui/messages";
import { QrCode } from "../ui/qr-code";
import { AddressPicker } from "./address-picker";
import { Checklist } from "./checklist";
import { isLoopback, useHostStatus } from "./status";

function GameStarter({ id, game }: ListedGame) {
  const t = texts("host");
  async function openTable(pathOf: typeof paths.table) {
    try {
      const { code, invitation } = await api.createTable(id);
      go(pathOf(code, invitation));
    } catch (error) {
      complain(explain(refusalOf(error)));
    }
  }
  return (
    <Box game={game}>
      <Button kind="primary" icon="tv" onClick={() => openTable(paths.tv)}>
        {t.asTv}
      </Button>
      <Button icon="person" onClick={() => openTable(paths.table)}>
        {t.playHere}
      </Button>
    </Box>
  );
}

function Arrivals({ status, overdue }: { status: HostStatus; overdue: boolean }) {
  const t = texts("host");
  const { noOneYet, whatToCheck } = texts("shell").host;
  const arrived = status.visitors > 0;
  const stuck = !arrived && (overdue || isLoopback(status.url));
  return (
    <section class="card stack">
      <p class={`arrivals ${arrived ? "arrived" : stuck ? "stuck" : ""}`} role="status">
        <Icon name={arrived ? "check" : stuck ? "warning" : "clock"} />
        {arrived ? t.arrived({ count: status.visitors }) : stuck ? noOneYet : t.waiting}
      </p>
      {stuck ? (
        <Checklist status={status} />
      ) : (
        <Fold title={whatToCheck}>
          <Checklist status={status} />
        </Fold>
      )}
    </section>
  );
}

/** What whoever starts the server sees first. */
export function HostPage() {
  const t = texts("host");
  const games = useGames();
  const { status, refusal, overdue, update } = useHostStatus();
  if (refusal) return <Trouble>{explain(refusal)}</Trouble>;
  if (!status) return <Loading />;
  return (
    <Page title={t.title} tools={<LanguageButton />}>
      <div class="column welcome">
        <section class="card stack welcome-ticket">
          <h2>{t.scan}</h2>
          <QrCode url={status.url} />
          <p>
            {t.orOpen} <b class="welcome-address">{shortAddress(status.url)}</b>
          </p>
          <AddressPicker status={status} onPicked={update} />
        </section>
        <div class="stack">
          <Arrivals status={status} overdue={overdue} />
          <div class="box-grid">
            {games.map((listed) => (
              <GameStarter key={listed.id} {...listed} />
            ))}
          </div>
        </div>
      </div>
    </Page>
  );
}
