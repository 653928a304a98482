import type { Dictionary, Term } from "./dictionary.ts";
import { contentLines, hasContent, wordsIn } from "./files.ts";

/** One line of the association table. */
export interface Row {
  noun: string;
  /** From 1, bookish, to 5, used daily. */
  familiarity: number;
  /** The strongest first. */
  associations: string[];
}

/** One line of the cue table: a word that is given as a clue but is never on a card. */
export interface Cue {
  word: string;
  /** The strongest first. */
  associations: string[];
}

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

export function weightOf(link: Link): number {
  return link.forward + link.backward + link.gloss;
}

/** Associations thin out roughly as one over their rank. */
export function sharesOf({ associations }: Row | Cue): number[] {
  const strengths = associations.map((_, rank) => 1 / (rank + 3));
  const total = strengths.reduce((sum, strength) => sum + strength, 0);
  return strengths.map((strength) => strength / total);
}

export function readAssociations(language: string): Row[] {
  return contentLines(language, "associations").map((line) => {
    const match = /^(\p{L}{4,7}) ([1-5]): (.+)$/u.exec(line);
    if (!match) throw new Error(`content/words/${language}/associations: cannot read the line "${line}"`);
    return { noun: match[1], familiarity: Number(match[2]), associations: wordsIn(match[3]) };
  });
}

/** A language need not have a cue table. */
export function readCues(language: string): Cue[] {
  if (!hasContent(language, "cues")) return [];
  return contentLines(language, "cues").map((line) => {
    const match = /^(\p{L}+): (.+)$/u.exec(line);
    if (!match) throw new Error(`content/words/${language}/cues: cannot read the line "${line}"`);
    return { word: match[1], associations: wordsIn(match[2]) };
  });
}

/** Which words call which to mind. */
export class Graph {
  readonly rows = new Map<Term, Row>();
  readonly links = new Map<Term, Map<Term, Link>>();

  constructor(dictionary: Dictionary, rows: Row[], cues: Cue[], glosses: [Term, Term][]) {
    const associate = (term: Term, line: Row | Cue): void => {
      sharesOf(line).forEach((share, rank) => {
        const other = dictionary.lemmaOf(line.associations[rank]);
        if (other === undefined || other === term) return;
        this.link(term, other).forward += share;
        this.link(other, term).backward += share;
      });
    };
    for (const row of rows) {
      const noun = dictionary.term(row.noun);
      if (this.rows.has(noun)) continue;
      this.rows.set(noun, row);
      associate(noun, row);
    }
    for (const cue of cues) {
      const term = dictionary.lemmaOf(cue.word);
      if (term !== undefined && !this.rows.has(term)) associate(term, cue);
    }
    for (const [a, b] of glosses) {
      if (a !== b) this.link(a, b).gloss = this.link(b, a).gloss = GLOSS_WEIGHT;
    }
  }

  neighbours(term: Term): [Term, Link][] {
    return [...(this.links.get(term) ?? [])];
  }

  sum(term: Term, part: (link: Link) => number): number {
    return this.neighbours(term).reduce((total, [, link]) => total + part(link), 0);
  }

  private link(from: Term, to: Term): Link {
    const neighbours = this.links.get(from) ?? new Map<Term, Link>();
    const link = neighbours.get(to) ?? { forward: 0, backward: 0, gloss: 0 };
    this.links.set(from, neighbours.set(to, link));
    return link;
  }
}
