import { amendTable } from "../device/tables";
import { texts } from "../i18n/texts";
import { api } from "../protocol/api";
import { useGames } from "../shell/games";
import { explain } from "../shell/explain";
import { dateAndTime, listNames } from "../shell/names";
import { Loading, Page, Trouble } from "../shell/page";
import { paths } from "../shell/route";
import { LanguageButton } from "../shell/settings";
import { TableLink } from "../shell/table-link";
import { useLoaded } from "../shell/use-loaded";
import { expectArrival } from "../table/arrivals";

/** The key outranks a host who removed this device. */
function recover(code: string, ownerKey: string): void {
  amendTable(code, { barred: [] });
  expectArrival(code, { ownerKey });
}

export function OwnerPage({ ownerKey }: { ownerKey: string }) {
  const t = texts("shell").owner;
  const games = useGames();
  const { value, refusal } = useLoaded(ownerKey, () => api.ownedTables(ownerKey));
  if (refusal) return <Trouble>{explain(refusal)}</Trouble>;
  if (!value) return <Loading />;
  return (
    <Page title={t.title} tools={<LanguageButton />}>
      <div class="column">
        <p>{t.about}</p>
        <ul class="card ledger">
          {value.tables.length === 0 && <li>{t.empty}</li>}
          {value.tables.map(({ code, game, names, updated_at, invitation }) => (
            <li key={code}>
              <TableLink
                href={paths.table(code, invitation)}
                code={code}
                game={games.find(({ id }) => id === game)?.game}
                onClick={() => recover(code, ownerKey)}
              >
                {[dateAndTime(updated_at), listNames(names)].filter(Boolean).join(" · ")}
              </TableLink>
            </li>
          ))}
        </ul>
      </div>
    </Page>
  );
}
