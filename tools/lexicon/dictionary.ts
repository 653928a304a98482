import { NumberColumn, TextColumn } from "./columns.ts";

/** A dictionary form, by its number. */
export type Term = number;

/** What one reading of a form is. src/lexicon/format.hpp has the same bits. */
export const Is = {
  noun: 1,
  adjective: 2,
  verb: 4,
  other: 8,
  proper: 16,
  living: 32,
  slang: 64,
  informal: 128,
} as const;

/** One thing that a form can be. */
export interface Reading {
  term: Term;
  is: number;
}

const BUCKET_BITS = 21;
const NONE = -1;

export function fold(word: string): string {
  return word.includes("ё") ? word.replaceAll("ё", "е") : word;
}

function bucketOf(key: string): number {
  let hash = 0;
  for (let at = 0; at < key.length; at++) hash = Math.imul(hash + key.charCodeAt(at), 0x9e3779b1);
  return hash >>> (32 - BUCKET_BITS);
}

/** Every form with its readings. Russian has three million, so they are kept in columns and chained by number. */
export class Dictionary {
  readonly spellings: string[] = [];
  private readonly terms = new Map<string, Term>();
  private readonly keyColumn = new TextColumn();
  private readonly termColumn = new NumberColumn();
  private readonly isColumn = new NumberColumn();
  private readonly lastInBucket = new Int32Array(1 << BUCKET_BITS).fill(NONE);
  private readonly earlierInBucket = new NumberColumn();
  private readonly lastOfTerm: number[] = [];
  private readonly earlierOfTerm = new NumberColumn();

  get size(): number {
    return this.termColumn.size;
  }

  term(lemma: string): Term {
    const known = this.find(lemma);
    if (known !== undefined) return known;
    this.terms.set(fold(lemma), this.spellings.length);
    this.lastOfTerm.push(NONE);
    return this.spellings.push(lemma) - 1;
  }

  find(lemma: string): Term | undefined {
    return this.terms.get(fold(lemma));
  }

  add(form: string, term: Term, is: number): void {
    const key = fold(form);
    const last = this.lastOfTerm[term];
    if (last !== NONE && this.isColumn.get(last) === is && this.keyColumn.get(last) === key) return;
    this.lastOfTerm[term] = this.size;
    this.earlierOfTerm.push(last);
    this.keyColumn.push(key);
    this.termColumn.push(term);
    this.isColumn.push(is);
  }

  /** Makes the forms added so far visible to `read`. */
  index(): void {
    for (let at = this.earlierInBucket.size; at < this.size; at++) {
      const bucket = bucketOf(this.keyColumn.get(at));
      this.earlierInBucket.push(this.lastInBucket[bucket]);
      this.lastInBucket[bucket] = at;
    }
  }

  /** A term's forms, folded. One may come twice. */
  formsOf(term: Term): { key: string; is: number }[] {
    const forms = [];
    for (let at = this.lastOfTerm[term]; at !== NONE; at = this.earlierOfTerm.get(at)) {
      forms.push({ key: this.keyColumn.get(at), is: this.isColumn.get(at) });
    }
    return forms;
  }

  /** Makes every form of a term, unless it is a name, a form of the other terms of its group too. */
  shareForms(groups: Term[][]): void {
    const groupOf = new Map(groups.flatMap((group) => group.map((term) => [term, group])));
    const shares = [...groupOf].map(([term, group]) => ({ group, forms: this.formsOf(term) }));
    for (const { group, forms } of shares) {
      for (const { key, is } of forms.filter((form) => !(form.is & Is.proper))) {
        for (const term of group) this.add(key, term, is);
      }
    }
    this.index();
  }

  /** In the order of their `Is` bits, then of their terms. One may come twice. */
  read(form: string): Reading[] {
    const key = fold(form);
    const found = [];
    for (let at = this.lastInBucket[bucketOf(key)]; at !== NONE; at = this.earlierInBucket.get(at)) {
      if (this.keyColumn.get(at) === key) found.push({ term: this.termColumn.get(at), is: this.isColumn.get(at) });
    }
    return found.sort((a, b) => a.is - b.is || a.term - b.term);
  }

  /** The likeliest term of a form: itself if it is a common dictionary form, else a common word before a name. */
  lemmaOf(form: string): Term | undefined {
    const readings = this.read(form);
    const common = readings.filter(({ is }) => !(is & Is.proper));
    const own = this.find(form);
    const choices = common.length > 0 ? common : readings;
    return (choices.find(({ term }) => term === own) ?? choices.at(0))?.term;
  }
}
