// Reads the model-written tables in content/words.
import { fold } from "./dictionary.ts";
import { contentLines, hasContent, wordsIn } from "./files.ts";

/** One line of the association table. */
export interface Row {
  noun: string;
  /** From 1, bookish, to 5, used daily. */
  familiarity: number;
  /** The strongest first. */
  associations: string[];
}

/** One line of a table that points from a word to others. */
export interface Cue {
  word: string;
  /** The strongest first. */
  associations: string[];
}

export interface Tables {
  /** Each noun's associations, followed by those of its `clues` and its further associations that they lack. */
  rows: Row[];
  /** From a word that is given as a clue to the nouns that it hints at. */
  cues: Cue[];
  /** The same, from a proper name. */
  names: Cue[];
  /** From a secret word to all that a driver bot may say for it. */
  clues: Cue[];
}

export const NO_TABLES: Tables = { rows: [], cues: [], names: [], clues: [] };

/** The familiarity of a noun that has clues but no associations. */
const MIDDLING = 3;

function readRows(language: string): Row[] {
  return contentLines(language, "associations").map((line) => {
    const match = /^(\p{L}{4,7}) ([1-5]): (.+)$/u.exec(line);
    if (!match) throw new Error(`content/words/${language}/associations: cannot read the line "${line}"`);
    return { noun: match[1], familiarity: Number(match[2]), associations: wordsIn(match[3]) };
  });
}

/** The folder may be absent. */
function readCues(language: string, folder: string): Cue[] {
  if (!hasContent(language, folder)) return [];
  return contentLines(language, folder).map((line) => {
    const match = /^(\p{L}+(?:-\p{L}+)*): (.+)$/u.exec(line.toLowerCase());
    if (!match) throw new Error(`content/words/${language}/${folder}: cannot read the line "${line}"`);
    return { word: match[1], associations: wordsIn(match[2]) };
  });
}

function withoutRepeats(words: string[]): string[] {
  const keys = words.map(fold);
  return words.filter((_, at) => keys.indexOf(keys[at]) === at);
}

/** Several lists as one: all their first words, then all their second words, and so on, each word once. */
export function interleaved(lists: string[][]): string[] {
  const ranked = lists.flatMap((list) => list.map((word, rank) => ({ word, rank })));
  return withoutRepeats(ranked.sort((a, b) => a.rank - b.rank).map(({ word }) => word));
}

/** One line for each word. */
function merged(cues: Cue[]): Cue[] {
  const byWord = new Map<string, Cue>();
  for (const { word, associations } of cues) {
    const earlier = byWord.get(fold(word))?.associations ?? [];
    byWord.set(fold(word), { word, associations: interleaved([earlier, associations]) });
  }
  return [...byWord.values()];
}

/** The rows with more words added at the end, and a new row for a noun that had none. */
function lengthened(rows: Row[], additions: Cue[]): Row[] {
  const byNoun = new Map<string, Row>();
  for (const row of rows) {
    if (!byNoun.has(fold(row.noun))) byNoun.set(fold(row.noun), row);
  }
  for (const { word, associations } of additions) {
    const row = byNoun.get(fold(word)) ?? { noun: word, familiarity: MIDDLING, associations: [] };
    byNoun.set(fold(word), { ...row, associations: withoutRepeats([...row.associations, ...associations]) });
  }
  return [...byNoun.values()];
}

export function readTables(language: string): Tables {
  const clues = merged(readCues(language, "clues"));
  return {
    rows: lengthened(readRows(language), [...clues, ...merged(readCues(language, "further"))]),
    cues: readCues(language, "cues"),
    names: readCues(language, "names"),
    clues,
  };
}
