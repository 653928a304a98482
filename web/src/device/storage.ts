import { Store } from "./store";

/** The pocket edition's page names its own, so that it leaves alone the seats of a server on the same host. */
export const PREFIX = globalThis.document?.documentElement.dataset.storagePrefix ?? "railhead.";

/** Named rather than passed: where storage is blocked, even touching it throws. */
type Area = "localStorage" | "sessionStorage";

function read<T>(area: Area, key: string, fallback: T): T {
  try {
    return JSON.parse(globalThis[area].getItem(PREFIX + key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

function write(area: Area, key: string, value: unknown): boolean {
  try {
    globalThis[area].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    // With storage blocked or full, the value lasts as long as the page.
    return false;
  }
}

/** A store that survives a reload and follows changes made in other tabs. */
export function remembered<T>(key: string, fallback: T): Store<T> {
  const store = new Store(read("localStorage", key, fallback));
  store.subscribe(() => write("localStorage", key, store.value));
  globalThis.addEventListener?.("storage", (event) => {
    if (event.key === PREFIX + key) store.set(read("localStorage", key, fallback));
  });
  // A page that Back brings out of the browser's cache has missed those events.
  globalThis.addEventListener?.("pageshow", (event) => {
    if (event.persisted) store.set(read("localStorage", key, store.value));
  });
  return store;
}

/** A store that survives a reload and ends with its tab. A value that does not fit leaves no older one behind. */
export function rememberedByTab<T>(key: string, fallback: T): Store<T> {
  const store = new Store(read("sessionStorage", key, fallback));
  store.subscribe(() => {
    if (!write("sessionStorage", key, store.value)) write("sessionStorage", key, null);
  });
  return store;
}
