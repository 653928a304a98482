/** How a list comes from a file and goes to one, with nothing lost either way. */
import type { BrainTrainDeckDetails } from "../../../../generated/protocol";
import { Refused } from "../../../../protocol/api";
import type { Checked } from "../../../../protocol/messages";
import { typedName } from "../../../../workshop/crafts";
import { bytesOf, checkDeck, readUpload, typedDeck, type DeckDoc } from "./document";

type CheckedDeck = Checked<BrainTrainDeckDetails>;

/** Why a word was dropped, if it was meant for a card. */
const MENDABLE = ["wrong_length", "wrong_script", "not_a_word"];
/** The opening lines of a file that the workshop wrote. */
const SETTINGS = /^(# (format|name|language|letters) = .*\n)+/;

/** The clean file, and after it the words that are still to be mended. */
export function withWordsToMend({ file, dropped }: BrainTrainDeckDetails): string {
  const words = dropped.filter(({ why }) => MENDABLE.includes(why.code));
  return file + words.map(({ text }) => `${text.replace(/[\s,;]+/g, " ")}\n`).join("");
}

/** Throws `Refused` unless the server finds words in the draft, or has something to ask or say about it. */
export async function requireList(doc: DeckDoc): Promise<void> {
  const { faults, details } = await checkDeck(doc);
  const isEmpty = details.words.length === 0 && details.dropped_count === 0;
  const hasChoices = details.sheets.length > 1 || faults.some(({ code }) => code === "which_column");
  if (isEmpty && !hasChoices) throw new Refused(faults[0]);
}

export async function openDeck([file]: File[]): Promise<DeckDoc> {
  const doc = { ...typedDeck("", ""), upload: await readUpload(file) };
  const { label } = await checkDeck(doc);
  const name = typedName(label) || file.name.replace(/\.\w+$/, "");
  const text = await file.text();
  const settings = SETTINGS.exec(text)?.[0];
  const isUtf8 = !text.includes("\ufffd");
  if (!settings || !isUtf8) return { ...doc, name };
  return { ...typedDeck(name, settings), text: text.slice(settings.length) };
}

/** The text as it was typed, under the draft's settings. With no `format` line, it is read as loosely as it is here. */
function asTyped({ name, language, letters, text }: DeckDoc): string {
  const settings = [`# name = ${name}`];
  if (language) settings.push(`# language = ${language}`);
  if (letters) settings.push(`# letters = ${letters}`);
  return [...settings, text].join("\n");
}

function isOnlyCards(text: string, { words, dropped_count }: BrainTrainDeckDetails): boolean {
  return dropped_count === 0 && text.match(/[^\s,;]+/g)?.length === words.length;
}

export function saveDeck(doc: DeckDoc, checked?: CheckedDeck) {
  const details = checked?.details;
  if (!doc.upload) {
    return { contents: details && isOnlyCards(doc.text, details) ? details.file : asTyped(doc), extension: "txt" };
  }
  const isReadWhole = details && details.words.length > 0 && details.dropped.length === details.dropped_count;
  if (isReadWhole) return { contents: withWordsToMend(details), extension: "txt" };
  return { contents: bytesOf(doc.upload), extension: /\.(\w+)$/.exec(doc.upload.name)?.[1] ?? "txt" };
}
