// Lays a language out as the sections that src/lexicon/format.hpp describes.
import { fold, type Term } from "./dictionary.ts";
import { Distinct } from "./distinct.ts";
import { contentWords, load } from "./files.ts";
import { layOutForms } from "./forms.ts";
import { type Graph, type Link, weightOf } from "./graph.ts";
import { cardOdds, crowding, playableShare, popularities, smoothVectors } from "./meanings.ts";
import { listSections, packed, type Sections, textSections } from "./sections.ts";
import { append, type Source } from "./source.ts";
import type { Cue } from "./tables.ts";
import { DIMENSIONS } from "./vectors.ts";

const Label = { rude: 1, simple: 2, everyday: 4, grownUp: 8 } as const;

function rudeWords(language: string): string[] {
  const naughty = (load("naughty-words") as Record<string, string[]>)[language];
  const russian = language === "ru" ? (load("russian-bad-words") as { flatWords: string[] }).flatWords : [];
  return [...naughty, ...russian, ...contentWords(language, "rude.txt")];
}

function labelsOf(language: string, source: Source, terms: Term[]): Uint8Array {
  const named = (words: string[]): Set<Term | undefined> => new Set(words.map((word) => source.dictionary.find(word)));
  const rude = named(rudeWords(language));
  const grownUp = named(contentWords(language, "grown-up.txt"));
  const simple = named(contentWords(language, "simple.txt"));
  return Uint8Array.from(
    terms,
    (term) =>
      (rude.has(term) ? Label.rude : 0) |
      (simple.has(term) ? Label.simple : 0) |
      (grownUp.has(term) ? Label.grownUp : 0) |
      (source.everyday.has(term) ? Label.everyday : 0),
  );
}

function lettersOf(word: string, alphabet: string): number[] {
  return Array.from({ length: 8 }, (_, at) => (at < word.length ? alphabet.indexOf(fold(word)[at]) + 1 : 0));
}

/** Few weights differ, so a link has their places in a table of the distinct ones. */
function linkSections(concepts: Term[], neighbours: [Term, Link][][]): Sections {
  const numbers = new Map(concepts.map((term, number) => [term, number]));
  const all = neighbours.flat();
  const weights = new Distinct<number, number>();
  const column = (part: keyof Link): Uint8Array =>
    packed(all.map(([, link]) => weights.numberOf(link[part], link[part])));
  // Gloss weights are so few that, coming first, their places take one byte.
  const columns = {
    link_glosses: column("gloss"),
    link_forwards: column("forward"),
    link_backwards: column("backward"),
  };
  return {
    ...listSections(
      "neighbours",
      neighbours.map((list) => list.map(([other]) => numbers.get(other) ?? 0)),
    ),
    ...columns,
    link_weights: Float32Array.from(weights.items),
  };
}

/** A word that is the spelling of one of the noun's neighbours is written as a tab and that neighbour's place. */
function rowText(words: string[], neighbours: string[]): string {
  return words.map((word) => (neighbours.includes(word) ? `\t${neighbours.indexOf(word)}` : word)).join(" ");
}

export function layOut(
  language: string,
  source: Source,
  graph: Graph,
  clues: Cue[],
): { sections: Sections; nouns: number } {
  const { spellings } = source.dictionary;
  const nouns = [...new Set([...graph.rows.keys(), ...source.nouns])];
  const concepts = [...new Set([...nouns, ...graph.links.keys(), ...source.vectors.keys()])];
  const { sections: forms, terms } = layOutForms(source.dictionary, concepts);

  const vectors = smoothVectors(concepts, source, graph);
  const popularity = popularities(concepts, graph);
  const crowdingOf = crowding(vectors, popularity);
  const quantised = new Int8Array(concepts.length * DIMENSIONS);
  vectors.forEach((vector, number) => {
    for (let at = 0; at < DIMENSIONS; at++) quantised[number * DIMENSIONS + at] = Math.round(vector[at] * 127);
  });

  const families = new Map<Term, number[]>();
  source.families.forEach(({ members }, family) => new Set(members).forEach((term) => append(families, term, family)));
  const keys = concepts.map((term) => fold(spellings[term]));
  const neighbours = concepts.map((term) => graph.neighbours(term));
  const spellingOf = (term: Term): string => graph.rows.get(term)?.noun ?? spellings[term];
  const around = nouns.map((_, at) => neighbours[at].map(([other]) => spellingOf(other)));
  const cluesOf = new Map(clues.map(({ word, associations }) => [source.dictionary.find(word), associations]));

  const sections: Sections = {
    ...forms,
    ...textSections("spellings", concepts.map(spellingOf)),
    labels: labelsOf(language, source, terms),
    ...listSections(
      "families",
      terms.map((term) => families.get(term) ?? []),
    ),
    ...textSections(
      "allomorphs",
      source.families.map(({ allomorphs }) => fold(allomorphs.join(" "))),
    ),
    ...textSections(
      "translations",
      terms.map((term) => [...new Set(source.translations.get(term))].join(" ")),
    ),

    concepts: Float32Array.from(
      concepts.flatMap((term, at) => [
        popularity[at],
        graph.sum(term, weightOf),
        graph.sum(term, (link) => link.backward),
      ]),
    ),
    alphabetical: Uint32Array.from(keys.keys()).sort((a, b) => (keys[a] < keys[b] ? -1 : 1)),
    vectors: quantised,
    ...linkSections(concepts, neighbours),

    nouns: Float32Array.from(
      nouns.flatMap((noun, at) => [cardOdds(noun, graph), playableShare(noun, graph), crowdingOf(vectors[at])]),
    ),
    letters: Uint8Array.from(nouns.flatMap((noun) => lettersOf(spellings[noun], source.alphabet))),
    ...textSections(
      "rows",
      nouns.map((noun, at) => rowText(graph.rows.get(noun)?.associations ?? [], around[at])),
    ),
    ...textSections(
      "clues",
      nouns.map((noun, at) => rowText(cluesOf.get(noun) ?? [], around[at])),
    ),
  };
  return { sections, nouns: nouns.length };
}
