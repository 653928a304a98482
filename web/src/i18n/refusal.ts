import type { Refusal, RefusalValues } from "../protocol/messages";

/** Refusal codes to sentences. */
export type RefusalWording = Record<string, string | ((values: RefusalValues) => string)>;

/** The sentence from the first wording that knows the code. */
export function findWording(refusal: Refusal, wordings: readonly RefusalWording[]): string | undefined {
  const entry = wordings.find((wording) => Object.hasOwn(wording, refusal.code))?.[refusal.code];
  return typeof entry === "function" ? entry(refusal.values ?? {}) : entry;
}
