import type {
  BrainTrainDeckDetails,
  BrainTrainDeckLabel,
  BrainTrainLanguageInfo,
} from "../../../../generated/protocol";
import type { Language } from "../../../../i18n/language";
import { api } from "../../../../protocol/api";
import type { Checked } from "../../../../protocol/messages";
import { requireSmall } from "../../../../workshop/files";
import { DECK } from "../kinds";

/** A word list as its maker gave it. The server makes the clean deck from it. */
export interface DeckDoc {
  name: string;
  /** Empty to let the server tell it from the letters. */
  language: Language | "";
  /** From 1; 0 for all of them; null to let the server find it. */
  column: number | null;
  /** From 1. Several columns take the place of `column`; with none, the server finds them. */
  columns?: number[];
  sheets?: number[];
  /** How many letters a card may have, as in 3-14. Without it, the list itself says, or else the rulebook. */
  letters?: string;
  text: string;
  /** Stands in for `text`. It stays as bytes, in base64, because only the server can tell its encoding. */
  upload: { name: string; bytes: string } | null;
}

/** Leaves the server to find the sheets and columns. */
export const PARTS_FOUND = { column: null, columns: undefined, sheets: undefined };

export function typedDeck(name: string, cleanFile: string): DeckDoc {
  return { name, column: null, upload: null, ...contentsOf(cleanFile) };
}

/** A clean file's words, without its comments and section names, and the settings that its comments state. */
export function contentsOf(file: string): Pick<DeckDoc, "text" | "language" | "letters"> {
  return {
    text: file.replace(/^[#[].*\n/gm, ""),
    language: /^# language = (\S+)/m.exec(file)?.[1] ?? "",
    letters: /^# letters = (\S+)/m.exec(file)?.[1],
  };
}

export async function readUpload(file: File): Promise<DeckDoc["upload"]> {
  requireSmall(file);
  const bytes = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte));
  return { name: file.name, bytes: btoa(bytes.join("")) };
}

export function bytesOf(upload: { bytes: string }) {
  return Uint8Array.from(atob(upload.bytes), (byte) => byte.charCodeAt(0));
}

export async function checkDeck({
  name,
  language,
  column,
  columns,
  sheets,
  letters,
  text,
  upload,
}: DeckDoc): Promise<Checked<BrainTrainDeckDetails>> {
  const body = new Blob([upload ? bytesOf(upload) : text]);
  requireSmall(body);
  return api.check(DECK, body, {
    name,
    lang: language,
    column,
    columns: columns?.join(),
    sheets: sheets?.join(),
    letters,
  });
}

/** The language in which the server read the list. */
export function languageOf({ label, details }: Checked<BrainTrainDeckDetails>): BrainTrainLanguageInfo | undefined {
  return details.languages.find(({ code }) => code === (label as BrainTrainDeckLabel).language);
}
