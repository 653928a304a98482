/** Four seats, each on its own socket. */
export interface BenchTable {
  /** Makes one move, and resolves when all four screens show it: to false if there was none to make. */
  act(): Promise<boolean>;
}

/** A running server with its tables seated. */
export interface Contender {
  pid: number;
  tables: BenchTable[];
  stop(): Promise<void>;
}

export const SEATS = [0, 1, 2, 3];

/** Makes `count` things, a few at a time. */
export async function several<T>(count: number, make: (index: number) => Promise<T>, atOnce = 25): Promise<T[]> {
  const made: T[] = [];
  let next = 0;
  const work = async () => {
    for (let index = next++; index < count; index = next++) made[index] = await make(index);
  };
  await Promise.all(Array.from({ length: atOnce }, work));
  return made;
}
