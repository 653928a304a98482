import { readdirSync } from "node:fs";
import { type Dictionary, Is } from "./dictionary.ts";
import { contentWords, linesOf } from "./files.ts";
import { type Part, PARTS, type WordNet } from "./wordnet.ts";

const BITS: Record<Part, number> = { noun: Is.noun, verb: Is.verb, adj: Is.adjective, adv: Is.other };
const SCOWL = "/usr/share/dict/scowl";

/** SCOWL's lists of that kind, up to a size: 35 is a small dictionary, 70 a large one. */
export function readScowl(kind: string, size: number): string[] {
  return readdirSync(SCOWL)
    .filter((name) => new RegExp(`^(english|american|british)-(${kind})\\.`).test(name))
    .filter((name) => Number(name.split(".")[1]) <= size)
    .flatMap((name) => linesOf(`${SCOWL}/${name}`))
    .map((word) => word.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase());
}

/** Every regular spelling of the lemma with that ending. Not all of them are words. */
function withEnding(lemma: string, ending: string): string[] {
  if (ending === "s") {
    const plural = /(s|x|z|ch|sh)$/.test(lemma) ? `${lemma}es` : `${lemma.replace(/(?<=[^aeiou])y$/, "ie")}s`;
    return [plural, ...(/(o|man)$/.test(lemma) ? [lemma.replace(/o$/, "oes").replace(/man$/, "men")] : [])];
  }
  if (/[^aeiou]y$/.test(lemma) && ending !== "ing") return [`${lemma.slice(0, -1)}i${ending}`];
  if (lemma.endsWith("e"))
    return [(ending === "ing" && /(ee|oe|ye|^be)$/.test(lemma) ? lemma : lemma.slice(0, -1)) + ending];
  // A last consonant after one short vowel doubles, and WordNet lists those forms as exceptions.
  return /^[^aeiou]*[aeiou][^aeiouwxy]$/.test(lemma) ? [] : [lemma + ending];
}

export function inflect(lemma: string, is: number): string[] {
  if (is & Is.proper) return [];
  return (is & Is.verb ? ["s", "ed", "ing"] : is & (Is.noun | Is.slang) ? ["s"] : []).flatMap((ending) =>
    withEnding(lemma, ending),
  );
}

export function addEnglishForms(dictionary: Dictionary, wordnet: WordNet): void {
  const spelt = new Set(readScowl("words|contractions", 70));
  const addInflected = (form: string, lemma: string, is: number): void => {
    const participle = is & Is.verb && !form.endsWith("s");
    dictionary.add(form, dictionary.term(lemma), participle ? is | Is.adjective : is);
  };

  for (const part of PARTS) {
    const bits = new Map<string, number>();
    for (const [lemma, senses] of wordnet.senses[part]) {
      const common = senses.filter(({ words }) => words.includes(lemma));
      const living = part === "noun" && (common.length > 0 ? common : senses).slice(0, 3).some((sense) => sense.living);
      const is = BITS[part] | (common.length > 0 ? 0 : Is.proper) | (living ? Is.living : 0);
      bits.set(lemma, is);
      dictionary.add(lemma, dictionary.term(lemma), is);
      const degrees = part === "adj" ? ["er", "est"].flatMap((ending) => withEnding(lemma, ending)) : [];
      for (const form of [...inflect(lemma, is), ...degrees]) {
        if (spelt.has(form)) addInflected(form, lemma, is);
      }
    }
    for (const [form, ...lemmas] of wordnet.exceptions[part]) {
      for (const lemma of lemmas) {
        const is = bits.get(lemma);
        if (is !== undefined && form !== lemma) addInflected(form, lemma, is);
      }
    }
  }
  for (const word of contentWords("en", "function-words.txt")) dictionary.add(word, dictionary.term(word), Is.other);
  dictionary.index();

  const addIfNew = (words: Iterable<string>, is: number): void => {
    for (const word of words) {
      if (!word.endsWith("'s") && dictionary.read(word).length === 0) dictionary.add(word, dictionary.term(word), is);
    }
    dictionary.index();
  };
  addIfNew(spelt, 0);
  addIfNew(readScowl("upper|proper-names", 70), Is.noun | Is.proper);
}
