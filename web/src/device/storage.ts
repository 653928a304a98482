import { Store } from "./store";

const PREFIX = "railhead.";

function read<T>(key: string, fallback: T): T {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

function write(key: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // With storage blocked or full, the value lasts as long as the page.
  }
}

/** A store that survives a reload and follows changes made in other tabs. */
export function remembered<T>(key: string, fallback: T): Store<T> {
  const store = new Store(read(key, fallback));
  store.subscribe(() => write(key, store.value));
  globalThis.addEventListener?.("storage", (event) => {
    if (event.key === PREFIX + key) store.set(read(key, fallback));
  });
  return store;
}
