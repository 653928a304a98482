import { translate } from "../i18n/language";
import { api } from "../protocol/api";
import { useGames } from "../shell/catalogue";
import { explain } from "../shell/explain";
import { dateAndTime } from "../shell/names";
import { Loading, Page, Trouble } from "../shell/page";
import { paths } from "../shell/route";
import { LanguageButton } from "../shell/settings";
import { TableLink } from "../shell/table-link";
import { useLoaded } from "../shell/use-loaded";
import { arrivals } from "../table/arrival";
import { text } from "./text";

export function OwnerPage({ ownerKey }: { ownerKey: string }) {
  const t = translate(text);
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
          {value.tables.map(({ code, game, names, updated_at }) => (
            <li key={code}>
              <TableLink
                href={paths.table(code)}
                code={code}
                game={games.find(({ id }) => id === game)?.game}
                onClick={() => arrivals.set(code, { ownerKey })}
              >
                {[dateAndTime(updated_at), names.join(", ")].filter(Boolean).join(" · ")}
              </TableLink>
            </li>
          ))}
        </ul>
      </div>
    </Page>
  );
}
