import type { TotemsTurnView } from "../../../generated/protocol";
import { texts } from "../../../i18n/texts";
import { Button } from "../../../ui/button";
import { Segments } from "../../../ui/fields";
import { Riders } from "../riders";
import { tableName } from "../table-names";
import type { Asking } from "./asking";
import { Ways } from "./ways";

/** Which table to turn and which way. The board previews the choice until it is confirmed. */
export function ChooseTurn({ scene, held, considered, consider, send }: Asking & { considered: TotemsTurnView }) {
  const t = texts("totems");
  const { table, quarters } = considered;
  const { turns } = held.view;
  const tables = [...new Set(turns.map((turn) => turn.table))].sort((a, b) => a - b);
  const pick = (table: number, quarters: number) =>
    consider(turns.find((turn) => turn.table === table && turn.quarters === quarters) ?? null);

  return (
    <div class="tt-choose-turn">
      {tables.length > 1 && (
        <Segments
          label={t.whichTable}
          value={table}
          choices={tables.map((value) => ({ value, label: t.table({ table: tableName(value) }) }))}
          onChange={(value) => pick(value, quarters)}
        />
      )}
      <Ways
        offered={turns.filter((turn) => turn.table === table).map((turn) => turn.quarters)}
        chosen={quarters}
        onChange={(value) => pick(table, value)}
      />
      <div aria-live="polite">
        <Riders scene={scene} riders={considered.riders} />
      </div>
      <div class="buttons">
        <Button icon="back" label={t.keepCard} onClick={() => consider(null)} />
        <Button kind="primary" onClick={() => send({ type: "turn_table", table, quarters })}>
          {t.turnTable({ table: tableName(table) })}
        </Button>
      </div>
    </div>
  );
}
