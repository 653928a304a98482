export interface Plan {
  rounds: number;
  seconds: number;
}

export function quantile(values: number[], share: number): number {
  return [...values].sort((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))];
}

export const median = (values: number[]): number => quantile(values, 0.5);
export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** Runs each trial once a round, starting one further on each time, and returns each trial's results. */
export async function interleave<T>(rounds: number, trials: (() => Promise<T> | T)[]): Promise<T[][]> {
  const results = trials.map((): T[] => []);
  for (let round = 0; round < rounds; round++) {
    for (let step = 0; step < trials.length; step++) {
      const trial = (round + step) % trials.length;
      results[trial].push(await trials[trial]());
    }
  }
  return results;
}
