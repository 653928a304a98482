import type { Language } from "../i18n/language";
import { withoutDirectionMarks } from "./isolate";

/** Without it, Excel reads UTF-8 as the system's own encoding. */
const BYTE_ORDER_MARK = "\ufeff";

/** How a cell begins that a spreadsheet would take for a formula, a number, a date or a truth value. */
const NOT_TEXT = /^\s*(?:[-=+@＝＋－＠\d.,($€£%#]|(?:true|false|истина|ложь)$)/i;
/** A spreadsheet that expects another separator would begin a cell here. */
const FORMULA_AFTER_SEPARATOR = /([,;\t\r\n][\s"]*)(?=[-=+@＝＋－＠])/g;

function asText(cell: string): string {
  const plain = withoutDirectionMarks(cell).replace(FORMULA_AFTER_SEPARATOR, "$1'");
  const marked = NOT_TEXT.test(plain) ? `'${plain}` : plain;
  return `"${marked.replace(/"/g, '""')}"`;
}

/** Where the comma is the decimal mark, spreadsheets expect semicolons. */
function separatorIn(language: Language): string {
  return (1.5).toLocaleString(language).includes(",") ? ";" : ",";
}

/** A CSV file in which every string stays text when a spreadsheet opens it. */
export function csvOf(rows: (string | number)[][], language: Language): string {
  const cellOf = (cell: string | number) => (typeof cell === "number" ? String(cell) : asText(cell));
  const lines = rows.map((row) => `${row.map(cellOf).join(separatorIn(language))}\r\n`);
  return BYTE_ORDER_MARK + lines.join("");
}
