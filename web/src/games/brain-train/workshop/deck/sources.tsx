import type { BrainTrainColumnSource, BrainTrainSheetSource } from "../../../../generated/protocol";
import { texts } from "../../../../i18n/texts";
import { Button } from "../../../../ui/button";
import { Toggle } from "../../../../ui/fields";
import { isolate } from "../../../../ui/isolate";
import { type DeckDoc, PARTS_FOUND } from "./document";

interface Props {
  doc: DeckDoc;
  sheets: BrainTrainSheetSource[];
  edit(doc: DeckDoc): void;
}

/** The numbers with one added or taken away. The last one cannot go. */
function switched(numbers: number[], number: number, on: boolean): number[] {
  const others = numbers.filter((one) => one !== number);
  return on || others.length === 0 ? [...others, number].sort((a, b) => a - b) : others;
}

/** One for each number, since a choice of columns holds for every sheet. */
function columnsOf(sheets: BrainTrainSheetSource[]): BrainTrainColumnSource[] {
  const all = sheets.filter(({ used }) => used).flatMap(({ columns }) => columns);
  const usedFirst = [...all.filter(({ used }) => used), ...all];
  const distinct = usedFirst.filter((one, at) => usedFirst.findIndex(({ number }) => number === one.number) === at);
  return distinct.sort((a, b) => a.number - b.number);
}

/** Names the sheets and columns that the words were taken from, and lets others be chosen. */
export function Sources({ doc, sheets, edit }: Props) {
  const t = texts("brain-train-workshop").deck;
  const columns = columnsOf(sheets);
  const isWorkbook = sheets.some(({ name }) => name !== null);
  const isChosen = doc.column !== null || Boolean(doc.columns?.length || doc.sheets?.length);
  if (!isWorkbook && !isChosen && columns.every(({ used }) => used)) return null;

  const usedSheets = sheets.flatMap(({ used }, at) => (used ? [at + 1] : []));
  const usedColumns = columns.filter(({ used }) => used).map(({ number }) => number);
  return (
    <div class="stack" role="group" aria-label={t.sources}>
      <h3>{t.sources}</h3>
      {isWorkbook &&
        sheets.map(({ name, hidden, too_large, used }, at) => (
          <Toggle
            key={`sheet-${at}`}
            label={t.sheet({ name: isolate(name ?? "") })}
            note={too_large ? t.sheetTooLarge : hidden ? t.hiddenSheet : undefined}
            checked={used}
            onChange={(on) => edit({ ...doc, sheets: switched(usedSheets, at + 1, on) })}
          />
        ))}
      {columns.map(({ number: column, heading, samples, used }) => (
        <Toggle
          key={column}
          label={heading ? t.headedColumn({ column, heading: isolate(heading) }) : t.column({ column })}
          note={`${samples.map(isolate).join(", ")}…`}
          checked={used}
          onChange={(on) => edit({ ...doc, column: null, columns: switched(usedColumns, column, on) })}
        />
      ))}
      {isChosen && <Button onClick={() => edit({ ...doc, ...PARTS_FOUND })}>{t.findThem}</Button>}
    </div>
  );
}
