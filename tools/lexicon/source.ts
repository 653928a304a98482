import type { Dictionary, Term } from "./dictionary.ts";

/** What can be left out of a lexicon, to measure its worth. */
export const SOURCES = ["table", "glosses", "vectors"] as const;

/** Words that share a root, and the spellings of that root where they are known. */
export interface Family {
  allomorphs: string[];
  members: Term[];
}

/** All that the packages and word lists say about one language. */
export interface Source {
  alphabet: string;
  dictionary: Dictionary;
  /** The common nouns of 4 to 7 letters. */
  nouns: Set<Term>;
  /** Words that every speaker knows. */
  everyday: Set<Term>;
  /** Pairs of words, one of which defines the other. */
  glosses: [Term, Term][];
  vectors: Map<Term, Float32Array>;
  families: Family[];
  translations: Map<Term, string[]>;
}

export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}
