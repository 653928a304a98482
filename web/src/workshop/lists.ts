/** Changes to lists that leave the original alone, so that undo can keep it. */

export function replaced<T>(list: readonly T[], index: number, item: T): T[] {
  return list.map((before, at) => (at === index ? item : before));
}

export function without<T>(list: readonly T[], index: number): T[] {
  return list.filter((_, at) => at !== index);
}

export function moved<T>(list: readonly T[], from: number, to: number): T[] {
  const rest = without(list, from);
  return [...rest.slice(0, to), list[from], ...rest.slice(to)];
}

/** Both ends included. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
}

/** Choices for a `Select` or `Segments`. */
export function choicesOf<T>(values: readonly T[], label: (value: T) => string = String) {
  return values.map((value) => ({ value, label: label(value) }));
}
