import { remembered } from "../device/storage";

export const LANGUAGES = ["en", "ru"] as const;
export type Language = (typeof LANGUAGES)[number];

/** Each language is named in itself. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: "English", ru: "Русский" };

/** The language of the interface. The whole page is redrawn when it changes. */
export const language = remembered<Language>(
  "language",
  globalThis.navigator?.language?.startsWith("ru") ? "ru" : "en",
);

/** The same thing in every language. */
export type Translated<T> = Record<Language, T>;

export function translate<T>(translated: Translated<T>): T {
  return translated[language.value];
}
