/** What a finished game is remembered for, found in its routes. */
import type { BrainTrainRouteView as Route } from "../../../generated/protocol";

/** `said` led to `secret`. An award for a count has neither. */
export interface Award {
  kind: "oneWord" | "closestMiss" | "thief" | "lastGasp" | "finder" | "favourite";
  seat: number;
  said?: string;
  secret?: string;
  count?: number;
}

/** An association that can be voted for. Its place in the list is its number in the vote. */
export interface Clue {
  seat: number;
  said: string;
  secret: string;
}

/** A miss has to share this much of its spelling with the word to be called close. */
const LEAST_LIKENESS = 0.4;

/** The first of those with the greatest score. */
function best<Item>(items: Item[], score: (item: Item) => number): Item | undefined {
  const most = Math.max(...items.map(score));
  return items.find((item) => score(item) === most);
}

/** From 0 to 1: the share of the longer word that needs no letter changed, added or dropped. */
export function likeness(one: string, other: string): number {
  const [letters, otherLetters] = [[...one], [...other]];
  let edits = Array.from({ length: otherLetters.length + 1 }, (_, length) => length);
  for (const letter of letters) {
    const next = [edits[0] + 1];
    otherLetters.forEach((otherLetter, at) => {
      next.push(Math.min(edits[at] + (letter === otherLetter ? 0 : 1), edits[at + 1] + 1, next[at] + 1));
    });
    edits = next;
  }
  return 1 - edits[otherLetters.length] / Math.max(letters.length, otherLetters.length);
}

export function cluesOf(routes: Route[]): Clue[] {
  return routes.flatMap(({ driver, secret, associations }) =>
    associations.map(({ word }) => ({ seat: driver, said: word, secret: secret ?? "" })),
  );
}

/** Of the words guessed from one association and no hint, the longest. */
function oneWordWonder(routes: Route[]): Award | undefined {
  const isWonder = ({ outcome, attempt, associations, idea, cells }: Route) =>
    outcome === "guessed" &&
    attempt === 1 &&
    associations.length === 1 &&
    !idea &&
    !cells.some((cell) => cell?.by === "hint");
  const clue = best(cluesOf(routes.filter(isWonder)), ({ secret }) => secret.length);
  return clue && { kind: "oneWord", ...clue };
}

function closestMiss(routes: Route[]): Award | undefined {
  const misses = routes.flatMap(({ answers, secret }) =>
    answers.flatMap(({ seat, word, right }) =>
      !right && word && secret && seat !== null ? [{ seat, said: word, secret }] : [],
    ),
  );
  const miss = best(misses, ({ said, secret }) => likeness(said, secret));
  return miss && likeness(miss.said, miss.secret) >= LEAST_LIKENESS ? { kind: "closestMiss", ...miss } : undefined;
}

/** The seat that is listed most often, unless another ties with it. */
function leaderAmong(seats: number[]): { seat: number; count: number } | undefined {
  const counts = [...new Set(seats)].map((seat) => ({ seat, count: seats.filter((one) => one === seat).length }));
  const leader = best(counts, ({ count }) => count);
  return counts.filter(({ count }) => count === leader?.count).length === 1 ? leader : undefined;
}

function thief(routes: Route[]): Award | undefined {
  const thefts = routes.filter(({ outcome }) => outcome === "stolen").flatMap(({ answers }) => answers);
  const leader = leaderAmong(thefts.flatMap(({ seat, right, steal }) => (right && steal ? (seat ?? []) : [])));
  return leader && { kind: "thief", ...leader };
}

function lastGasp(routes: Route[]): Award | undefined {
  const saved = routes.filter(
    ({ outcome, attempt, attempts }) => outcome === "guessed" && attempt === attempts && attempts > 1,
  );
  const clue = cluesOf(saved).at(-1);
  return clue && { kind: "lastGasp", ...clue };
}

function bestFinder(routes: Route[]): Award | undefined {
  const leader = leaderAmong(routes.flatMap(({ outcome, finder }) => (outcome === "guessed" ? (finder ?? []) : [])));
  return leader && leader.count > 1 ? { kind: "finder", ...leader } : undefined;
}

/** Up to three, the rarer kinds first. Two players guess by turns, so neither is the better finder. */
export function awardsOf(routes: Route[], seats: number): Award[] {
  const finder = seats > 2 ? bestFinder(routes) : undefined;
  const awards = [oneWordWonder(routes), closestMiss(routes), thief(routes), finder, lastGasp(routes)];
  return awards.flatMap((award) => award ?? []).slice(0, 3);
}

/** The clue with the most votes; of several, the one given first. Undefined until someone votes. */
export function favouriteOf(routes: Route[], votes: number[]): Award | undefined {
  const counted = cluesOf(routes).map((clue, choice) => ({
    ...clue,
    count: votes.filter((vote) => vote === choice).length,
  }));
  const leader = best(counted, ({ count }) => count);
  return leader && leader.count > 0 ? { kind: "favourite", ...leader } : undefined;
}
