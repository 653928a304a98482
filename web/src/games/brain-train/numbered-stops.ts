const MOST_THAT_FIT = 10;

/**
 * Whether a stop keeps its number on a phone. A long line numbers every other one, and clears the sides of the
 * terminus and of each stop where a train stands.
 */
export function isNumbered(stop: number, terminus: number, trains: number[]): boolean {
  const marked = [terminus, ...trains];
  if (terminus <= MOST_THAT_FIT || marked.includes(stop)) return true;
  return stop % 2 === 0 && marked.every((other) => Math.abs(other - stop) > 1);
}
