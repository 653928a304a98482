import type { Dictionary, Term } from "./dictionary.ts";
import { append } from "./source.ts";
import { interleaved, type Row, type Tables } from "./tables.ts";

/** How a word and its neighbour call each other to mind. */
export interface Link {
  /** The neighbour's share of this word's row. */
  forward: number;
  /** This word's share of the neighbour's row. */
  backward: number;
  /** A small weight if one defines the other. */
  gloss: number;
}

const GLOSS_WEIGHT = 0.006;
/** How much a cue row counts beside the same word's noun row, which has its main sense. */
const SECOND_SENSE = 0.5;

export function weightOf(link: Link): number {
  return link.forward + link.backward + link.gloss;
}

/** Associations thin out roughly as one over their rank. */
export function sharesOf(associations: string[]): number[] {
  const strengths = associations.map((_, rank) => 1 / (rank + 3));
  const total = strengths.reduce((sum, strength) => sum + strength, 0);
  return strengths.map((strength) => strength / total);
}

/** Each term's cue rows. A name keeps to its own term, so that Cars says nothing about a car. */
function cuesByTerm(dictionary: Dictionary, { cues, names }: Tables): Map<Term, string[][]> {
  const lists = new Map<Term, string[][]>();
  for (const { word, associations } of cues)
    append(lists, dictionary.lemmaOf(word) ?? dictionary.term(word), associations);
  for (const { word, associations } of names) append(lists, dictionary.term(word), associations);
  return lists;
}

/** Which words call which to mind. */
export class Graph {
  readonly rows = new Map<Term, Row>();
  readonly links = new Map<Term, Map<Term, Link>>();

  constructor(dictionary: Dictionary, tables: Tables, glosses: [Term, Term][]) {
    const associate = (term: Term, associations: string[], weight: number): void => {
      sharesOf(associations).forEach((share, rank) => {
        const other = dictionary.lemmaOf(associations[rank]);
        if (other === undefined || other === term) return;
        this.link(term, other).forward += weight * share;
        this.link(other, term).backward += weight * share;
      });
    };
    for (const row of tables.rows) {
      const noun = dictionary.term(row.noun);
      this.rows.set(noun, row);
      associate(noun, row.associations, 1);
    }
    for (const [term, lists] of cuesByTerm(dictionary, tables)) {
      associate(term, interleaved(lists), this.rows.has(term) ? SECOND_SENSE : 1);
    }
    for (const [a, b] of glosses) {
      if (a !== b) this.link(a, b).gloss = this.link(b, a).gloss = GLOSS_WEIGHT;
    }
  }

  neighbours(term: Term): [Term, Link][] {
    return [...(this.links.get(term) ?? [])];
  }

  sum(term: Term, part: (link: Link) => number): number {
    let total = 0;
    for (const link of this.links.get(term)?.values() ?? []) total += part(link);
    return total;
  }

  private link(from: Term, to: Term): Link {
    const neighbours = this.links.get(from) ?? new Map<Term, Link>();
    const link = neighbours.get(to) ?? { forward: 0, backward: 0, gloss: 0 };
    this.links.set(from, neighbours.set(to, link));
    return link;
  }
}
