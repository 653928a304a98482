// Lays the forms out as stems with paradigms, which src/lexicon/forms.hpp describes and reads.
import { type Dictionary, fold, type Term } from "./dictionary.ts";
import { Distinct } from "./distinct.ts";
import { packed, runSections, type Sections } from "./sections.ts";
import { Trie } from "./trie.ts";

/** A form has the stem of another if it keeps the first letters and all but the last few. These bear on size alone. */
const FIRST_LETTERS = 3;
const LAST_LETTERS = 7;

interface Form {
  key: string;
  is: number;
}

/** Endings, each with its `Is` bits. */
type Paradigm = Form[];

/** How a stem inflects, and how its term is spelt: the stem less `cut` letters, then `tail`. */
interface Pattern {
  paradigm: number;
  cut: number;
  tail: string;
}

interface Entry {
  stem: string;
  pattern: number;
  term: Term;
  /** Whether it is its term's first entry. */
  first: boolean;
}

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a.charCodeAt(length) === b.charCodeAt(length)) length++;
  return length;
}

/** Most words have one stem. A form such as "went" or "покрасивее" gets another. */
function byStem(lemma: string, forms: Form[]): { stem: string; paradigm: Paradigm }[] {
  const groups = [];
  let left = forms;
  for (let model = lemma; left.length > 0; model = left.at(0)?.key ?? "") {
    const start = model.slice(0, Math.max(FIRST_LETTERS, model.length - LAST_LETTERS));
    const alike = left.filter(({ key }) => key.startsWith(start));
    if (alike.length === 0) continue;
    const stem = model.slice(0, Math.min(...alike.map(({ key }) => sharedLength(model, key))));
    groups.push({ stem, paradigm: alike.map(({ key, is }) => ({ key: key.slice(stem.length), is })) });
    left = alike.length === left.length ? [] : left.filter(({ key }) => !key.startsWith(start));
  }
  return groups;
}

function entriesOf(dictionary: Dictionary): { entries: Entry[]; patterns: Pattern[]; paradigms: Paradigm[] } {
  const paradigms = new Distinct<string, Paradigm>();
  const patterns = new Distinct<string, Pattern>();
  const entries = dictionary.spellings.flatMap((spelling, term) =>
    byStem(fold(spelling), dictionary.formsOf(term)).map(({ stem, paradigm: endings }, at): Entry => {
      const paradigm = paradigms.numberOf(endings.map(({ key, is }) => `${key} ${is}`).join(), endings);
      const spelt = at === 0 ? spelling : stem;
      const kept = sharedLength(stem, spelt);
      const cut = stem.length - kept;
      const tail = spelt.slice(kept);
      const pattern = patterns.numberOf(`${paradigm} ${cut} ${tail}`, { paradigm, cut, tail });
      return { stem, pattern, term, first: at === 0 };
    }),
  );
  return { entries, patterns: patterns.items, paradigms: paradigms.items };
}

function patternSections(patterns: Pattern[], paradigms: Paradigm[]): Sections {
  const endings = new Trie([...paradigms.flat().map(({ key }) => key), ...patterns.map(({ tail }) => tail)]);
  const slots = paradigms.map((paradigm) =>
    [...new Set(paradigm.map(({ key, is }) => endings.nodeOf(key) * 256 + is))].sort((a, b) => a - b),
  );
  return {
    ...endings.sections("endings"),
    pattern_paradigms: packed(patterns.map(({ paradigm }) => paradigm)),
    pattern_cuts: packed(patterns.map(({ cut }) => cut)),
    pattern_tails: packed(patterns.map(({ tail }) => endings.nodeOf(tail))),
    slots: packed(slots.flat()),
    ...runSections(
      "slots",
      slots.map((list) => list.length),
    ),
  };
}

/** Also gives the terms in the file's order: the concepts, then the rest by their stems. */
export function layOutForms(dictionary: Dictionary, concepts: Term[]): { sections: Sections; terms: Term[] } {
  const { entries: unsorted, patterns, paradigms } = entriesOf(dictionary);
  const stems = new Trie(unsorted.map(({ stem }) => stem));
  const entries = unsorted.map((entry) => ({ entry, node: stems.nodeOf(entry.stem) })).sort((a, b) => a.node - b.node);
  const counts = new Array<number>(stems.size).fill(0);
  for (const { node } of entries) counts[node]++;

  const isConcept = new Set(concepts);
  const introduces = ({ term, first }: Entry): boolean => first && !isConcept.has(term);
  const ordered = entries.map(({ entry }) => entry);
  const terms = [...concepts, ...ordered.filter(introduces).map(({ term }) => term)];
  const numbers = new Uint32Array(dictionary.spellings.length);
  terms.forEach((term, number) => (numbers[term] = number));

  const sections = {
    ...stems.sections("stems"),
    ...runSections("entries", counts),
    entry_patterns: packed(ordered.map(({ pattern }) => pattern)),
    entry_terms: packed(ordered.filter((entry) => !introduces(entry)).map(({ term }) => numbers[term])),
    ...runSections(
      "introduced",
      ordered.map((entry) => Number(introduces(entry))),
    ),
    ...patternSections(patterns, paradigms),
  };
  return { sections, terms };
}
