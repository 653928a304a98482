import type { Change } from "./engine";

/** The table to which a key of the form `row/TABLE/POSITION` belongs. */
const tableOfRow = (key: string) => /^row\/([^/]+)\//.exec(key)?.[1];
const tableOf = (key: string) => tableOfRow(key) ?? /^table\/([^/]+)/.exec(key)?.[1];

/** How far each table's journal has come. */
function lastPositions(keys: string[]): Map<string, number> {
  const last = new Map<string, number>();
  for (const key of keys) {
    const table = tableOfRow(key);
    const position = Number(key.slice(key.lastIndexOf("/") + 1));
    if (table && position > (last.get(table) ?? -1)) last.set(table, position);
  }
  return last;
}

/**
 * The changes that add a file's values to those here. Two journals of one table are never mixed: the one that has come
 * further stays whole. Any other value that is already here is kept.
 */
export function mergeStored(ownKeys: string[], other: Record<string, string>): Change[] {
  const own = new Set(ownKeys);
  const ownPositions = lastPositions(ownKeys);
  const otherPositions = lastPositions(Object.keys(other));
  const isReplaced = (table = "") => (otherPositions.get(table) ?? -1) > (ownPositions.get(table) ?? -1);
  const isTaken = (key: string) => (tableOf(key) ? isReplaced(tableOf(key)) : !own.has(key));

  const dropped = ownKeys.filter((key) => isReplaced(tableOf(key)) && !Object.hasOwn(other, key));
  const taken = Object.keys(other).filter(isTaken);
  return [
    ...dropped.map((key) => ({ key, value: null, isNew: false })),
    ...taken.map((key) => ({ key, value: other[key], isNew: false })),
  ];
}
