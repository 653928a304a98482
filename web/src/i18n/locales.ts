/** The languages of the interface, and the fetching of their catalogues. */
import locales from "virtual:locales";
import { remembered } from "../device/storage";
import { FALLBACK_LANGUAGE, language, type Language } from "./language";
import { provideTexts, type CatalogueName } from "./texts";

export const LANGUAGES: Language[] = Object.keys(locales);

/** What a language calls itself. */
export const languageName = (code: Language) => locales[code].name;

function closestTo(code: unknown): Language | undefined {
  const tag = String(code);
  return [tag, tag.split("-")[0]].find((candidate) => LANGUAGES.includes(candidate));
}

const browserLanguage = closestTo(globalThis.navigator?.language) ?? FALLBACK_LANGUAGE;
const chosen = remembered("language", browserLanguage);
const chosenLanguage = () => closestTo(chosen.value) ?? browserLanguage;

/** The catalogues that the page has asked for, all of which a change of language must bring. */
const inUse = new Set<CatalogueName>();

async function fetchCatalogue(name: CatalogueName, code: Language): Promise<void> {
  const module = await locales[code].catalogues[name]();
  provideTexts(name, code, module.default);
}

/** Sets a catalogue on its way, so that `loadTexts` has less to wait for. A failure is for that to report. */
export function prefetchTexts(name: CatalogueName): void {
  locales[chosenLanguage()].catalogues[name]().catch(() => undefined);
}

/** Once this resolves, `texts(name)` works, now and after any change of language. */
export async function loadTexts(name: CatalogueName): Promise<void> {
  const code = language.value;
  await fetchCatalogue(name, code);
  if (code !== language.value) return loadTexts(name);
  inUse.add(name);
}

/** Changes the page's language when all its texts are there, unless another has been chosen meanwhile. */
async function showChosenLanguage(): Promise<void> {
  const code = chosenLanguage();
  const names = [...inUse];
  await Promise.all(names.map((name) => fetchCatalogue(name, code)));
  if (inUse.size > names.length) return showChosenLanguage();
  if (code === chosenLanguage() && code !== language.value) language.set(code);
}

/** Rejects, and leaves the page as it is, if the texts cannot be fetched. */
export function chooseLanguage(code: Language): Promise<void> {
  chosen.set(code);
  return showChosenLanguage();
}

/** Loads the first catalogue in the device's language, or failing that in the fallback, and follows other tabs. */
export async function startTexts(name: CatalogueName): Promise<void> {
  language.set(chosenLanguage());
  try {
    await loadTexts(name);
  } catch {
    language.set(FALLBACK_LANGUAGE);
    await loadTexts(name);
  }
  chosen.subscribe(() => void showChosenLanguage().catch(console.error));
}
