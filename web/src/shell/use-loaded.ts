import { useLayoutEffect, useState } from "preact/hooks";
import { refusalOf } from "../protocol/api";
import type { Refusal } from "../protocol/messages";

export interface Loaded<T> {
  value?: T;
  refusal?: Refusal;
}

/** Loads once for each `key`, and never shows one key's result under another. */
export function useLoaded<T>(key: unknown, load: () => Promise<T>): Loaded<T> {
  const [result, setResult] = useState<Loaded<T> & { key?: unknown }>({});
  useLayoutEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setResult({ key, value }),
      (error) => wanted && setResult({ key, refusal: refusalOf(error) }),
    );
    return () => void (wanted = false);
  }, [key]);
  return result.key === key ? result : {};
}
