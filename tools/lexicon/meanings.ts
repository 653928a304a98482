// The numbers that the guesser needs, worked out from the graph and the vectors. docs/architecture.md outlines the model.
import { fold, type Term } from "./dictionary.ts";
import { type Graph, sharesOf, weightOf } from "./graph.ts";
import type { Source } from "./source.ts";
import { addScaled, centred, dot, unit, zeros } from "./vectors.ts";

/** How sharply a cosine tells. src/lexicon/format.hpp has the same number. */
const SHARPNESS = 9;
/** How likely a noun is to be on a card, by its familiarity; the first is for a noun without a row. */
const CARD_ODDS = [0.02, 0.1, 0.35, 0.75, 1, 1.1];

/** Each concept's vector, drawn twice toward those of its associations. */
export function smoothVectors(concepts: Term[], source: Source, graph: Graph): Float32Array[] {
  const own = centred(concepts.map((term) => source.vectors.get(term) ?? zeros()));
  const place = new Map(concepts.map((term, at) => [term, at]));
  const pull = zeros();
  const smooth = (vectors: Float32Array[]): Float32Array[] =>
    concepts.map((term, at) => {
      pull.fill(0);
      graph.links.get(term)?.forEach((link, other) => addScaled(pull, vectors[place.get(other) ?? at], weightOf(link)));
      const trust = Math.min(1, 8 * graph.sum(term, weightOf));
      return unit(addScaled(own[at].slice(), unit(pull), 1.2 * trust));
    });
  return centred(smooth(smooth(own)));
}

/** How often each concept is given as an association of anything. They sum to 1. */
export function popularities(concepts: Term[], graph: Graph): number[] {
  const counts = concepts.map((term) => 0.02 + graph.sum(term, (link) => link.backward + link.gloss));
  const total = counts.reduce((sum, count) => sum + count, 0);
  return counts.map((count) => count / total);
}

/** The mean of exp(sharpness × cosine) over associations: high for a noun that is close to everything. */
export function crowding(vectors: Float32Array[], popularity: number[]): (noun: Float32Array) => number {
  const samples = 700;
  const sample: Float32Array[] = [];
  let covered = 0;
  popularity.forEach((share, at) => {
    for (covered += share * samples; sample.length + 0.5 < covered;) sample.push(vectors[at]);
  });
  return (noun) =>
    sample.reduce((sum, other) => sum + Math.exp(SHARPNESS * Math.min(0.8, dot(noun, other))), 0) / samples;
}

export function cardOdds(noun: Term, graph: Graph): number {
  return CARD_ODDS[graph.rows.get(noun)?.familiarity ?? 0] * (0.1 + graph.sum(noun, (link) => link.backward)) ** 0.25;
}

/** The share of a noun's associations that begin with one of its letters, and so can be played. */
export function playableShare(noun: Term, graph: Graph): number {
  const typical = 0.35;
  const row = graph.rows.get(noun);
  if (!row) return typical;
  const playable = sharesOf(row.associations).filter((_, rank) =>
    fold(row.noun).includes(fold(row.associations[rank][0])),
  );
  return (playable.reduce((sum, share) => sum + share, 0) + typical) / 2;
}
