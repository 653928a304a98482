import { readDictd } from "./files.ts";

export interface Translation {
  english: string;
  russian: string;
  /** From 1 for an entry's first translation, falling with each later one. */
  weight: number;
}

/** The one-word translations in Mueller's English-Russian dictionary, without its examples and remarks. */
export function readMueller(): Translation[] {
  const translations: Translation[] = [];
  for (const entry of readDictd("mueller7").split(/\n(?=\S)/)) {
    const [english, ...body] = entry.split("\n");
    if (!/^[A-Za-z]+$/.test(english)) continue;
    const parts = body
      .join(" ")
      .replace(/\[[^\]]*\]|\([^()]*\)|\{[^}]*\}|_[^\s]+/g, " ")
      .split(/[,;]|\d+[.)]/)
      .map((part) => part.trim().toLowerCase());
    parts
      .filter((part) => /^[а-яё-]+$/.test(part))
      .forEach((russian, at) => translations.push({ english: english.toLowerCase(), russian, weight: 1 / (1 + at) }));
  }
  return translations;
}
