import type { Store } from "../device/store";

/** One kind of thing that a locker keeps. */
export interface Shelf {
  /** A change in any of these is a reason to save. */
  stores: Pick<Store<unknown>, "subscribe">[];
  /** Whether this device has something here that is worth opening a locker for. */
  isWorthKeeping(): boolean;
  /**
   * Brings into this device what the locker holds, which is unchecked and may be undefined, and returns what the
   * locker should hold now. It must return an equal value when given its own result, on this device or another.
   */
  merge(held: unknown, occasion: { restoring: boolean }): unknown;
  /** A result of `merge` without its largest part, or null if it has none. */
  lighten?(merged: unknown): unknown;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function withSortedKeys(_: string, value: unknown): unknown {
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** As JSON, whatever the order of their keys. */
export function areEqual(a: unknown, b: unknown): boolean {
  return JSON.stringify(a, withSortedKeys) === JSON.stringify(b, withSortedKeys);
}

/** Keeps a whole store, whose present value is taken to be empty if it is `empty`. `combine` must lose neither side. */
export function storeShelf<T>(
  store: Store<T>,
  empty: T,
  isValid: (held: unknown) => held is T,
  combine: (ours: T, theirs: T) => T,
): Shelf {
  return {
    stores: [store],
    isWorthKeeping: () => !areEqual(store.value, empty),
    merge(held) {
      const merged = isValid(held) ? combine(store.value, held) : store.value;
      if (!areEqual(merged, store.value)) store.set(merged);
      return merged;
    },
  };
}
