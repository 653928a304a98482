// Puts the words of the project's own lists and tables into a dictionary made from the packages.
import { type Dictionary, Is } from "./dictionary.ts";
import { contentLines, contentWords, wordsIn } from "./files.ts";
import { readSpellings } from "./spellings.ts";
import type { Tables } from "./tables.ts";

/** The regular forms of a new word. */
type Inflect = (lemma: string, is: number) => string[];

const CLASSES: Record<string, number> = {
  noun: Is.noun,
  verb: Is.verb,
  adjective: Is.adjective,
  name: Is.noun | Is.proper,
};

function addListedWords(dictionary: Dictionary, language: string, inflect: Inflect): void {
  const add = (word: string, is: number): void => {
    for (const form of [word, ...inflect(word, is)]) dictionary.add(form, dictionary.term(word), is);
  };
  for (const line of contentLines(language, "modern.txt")) {
    const [kind, words] = line.toLowerCase().split(":");
    for (const word of wordsIn(words)) add(word, CLASSES[kind]);
  }
  for (const word of contentWords(language, "slang.txt")) add(word, Is.slang);
  dictionary.index();
}

/** A noun with a row is a word in its own right, even if a package has it only as a plural: jeans, коньки. */
function addNouns(dictionary: Dictionary, nouns: string[]): void {
  for (const noun of nouns) {
    const own = dictionary.term(noun);
    if (!dictionary.read(noun).some(({ term }) => term === own)) dictionary.add(noun, own, Is.noun);
  }
  dictionary.index();
}

/** A title such as Frozen does not make its word a noun, and a name's guessed forms never claim a known word. */
function addNames(dictionary: Dictionary, names: string[], inflect: Inflect): void {
  for (const name of names) {
    const own = dictionary.term(name);
    const readings = dictionary.read(name);
    if (readings.some(({ term, is }) => term === own && is & Is.proper)) continue;
    dictionary.add(name, own, readings.length > 0 ? Is.proper : CLASSES.name);
    for (const form of inflect(name, CLASSES.name)) {
      if (dictionary.read(form).length === 0) dictionary.add(form, own, CLASSES.name);
    }
  }
  dictionary.index();
}

/** A spelling that is no common word of its own yet takes the parts of speech of the word's other spellings. */
function addSpellings(dictionary: Dictionary, language: string, inflect: Inflect): void {
  const classesOf = (word: string): number =>
    dictionary
      .read(word)
      .filter(({ term, is }) => term === dictionary.find(word) && !(is & Is.proper))
      .reduce((all, { is }) => all | is, 0);
  for (const words of readSpellings(language)) {
    const is = words.map(classesOf).find(Boolean) ?? Is.noun;
    for (const word of words.filter((one) => classesOf(one) === 0)) {
      for (const form of [word, ...inflect(word, is)]) dictionary.add(form, dictionary.term(word), is);
    }
  }
  dictionary.index();
}

function addUnknownWords(dictionary: Dictionary, words: string[]): void {
  for (const word of new Set(words)) {
    if (dictionary.read(word).length === 0) dictionary.add(word, dictionary.term(word), 0);
  }
  dictionary.index();
}

/** Adds modern words, slang, names, and whatever else the tables have and no package does. */
export function addOwnWords(dictionary: Dictionary, language: string, tables: Tables, inflect: Inflect): void {
  const nouns = tables.rows.map(({ noun }) => noun);
  const names = tables.names.map(({ word }) => word);
  const cues = tables.cues.map(({ word }) => word);
  addListedWords(dictionary, language, inflect);
  addNouns(dictionary, nouns);
  addSpellings(dictionary, language, inflect);
  addNames(dictionary, names, inflect);
  const relatives = contentLines(language, "roots").flatMap((line) => wordsIn(line.split(":").at(-1) ?? ""));
  addUnknownWords(dictionary, [...tables.rows.flatMap((row) => row.associations), ...cues, ...relatives]);
}
