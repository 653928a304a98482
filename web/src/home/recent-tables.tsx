import { useStore } from "../device/store";
import { knownTables } from "../device/tables";
import { translate } from "../i18n/language";
import type { ListedGame } from "../shell/catalogue";
import { paths } from "../shell/route";
import { TableLink } from "../shell/table-link";
import { text } from "./text";

const SHOWN = 4;

export function RecentTables({ games }: { games: ListedGame[] }) {
  const tables = useStore(knownTables).filter(({ tokens }) => tokens.length > 0);
  if (tables.length === 0) return null;
  return (
    <section class="card">
      <h2>{translate(text).recent}</h2>
      <ul class="ledger">
        {tables.slice(0, SHOWN).map(({ code, game, names }) => (
          <li key={code}>
            <TableLink href={paths.table(code)} code={code} game={games.find(({ id }) => id === game)?.game}>
              {names.join(", ")}
            </TableLink>
          </li>
        ))}
      </ul>
    </section>
  );
}
