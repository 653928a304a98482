/** A locker's key is six random bytes in hex. Its phrase is a word for each, in any language that has a list. */
import { randomHex } from "../protocol/random";
import { PHRASE_WORDS } from "./words";

export const PHRASE_LENGTH = 6;

export const newKey = () => randomHex(PHRASE_LENGTH);

export function isKey(text: string): boolean {
  return text.length === 2 * PHRASE_LENGTH && /^[0-9a-f]+$/.test(text);
}

export function phraseOf(key: string, language: string): string[] {
  const words = PHRASE_WORDS[language] ?? PHRASE_WORDS.en;
  return key.match(/../g)!.map((byte) => words[parseInt(byte, 16)]);
}

/** Without case or marks, so that ё is е. */
function plain(text: string): string {
  return text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
}

const BYTES = new Map(Object.values(PHRASE_WORDS).flatMap((words) => words.map((word, byte) => [plain(word), byte])));

/** The bytes of one word, or of several that were typed with no space between. Null if it is neither. */
function bytesOf(letters: string, mostWords: number): number[] | null {
  if (BYTES.has(letters)) return [BYTES.get(letters)!];
  for (let end = 1; end < letters.length && mostWords > 1; end++) {
    const first = BYTES.get(letters.slice(0, end));
    const rest = first === undefined ? null : bytesOf(letters.slice(end), mostWords - 1);
    if (rest) return [first!, ...rest];
  }
  return null;
}

export type Reading = { key: string } | { unknownWord: string } | { words: number };

/** Whatever is not a letter only parts the words, and a word may be split in two, as in "snow man". */
export function readPhrase(typed: string): Reading {
  const words = typed.match(/[\p{L}\p{M}]+/gu) ?? [];
  const bytes = bytesOf(plain(words.join("")), PHRASE_LENGTH);
  if (bytes?.length === PHRASE_LENGTH) return { key: bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("") };
  if (bytes) return { words: bytes.length };
  const unknownWord = words.find((word) => !bytesOf(plain(word), PHRASE_LENGTH));
  return unknownWord ? { unknownWord } : { words: words.length };
}
