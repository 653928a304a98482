import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { GAMES, loadGame } from "../../web/src/games/registry";
import { LANGUAGES, type Language } from "../../web/src/i18n/language";
import { findWording } from "../../web/src/i18n/refusal";
import { refusals } from "../../web/src/shell/refusals";
import { loadCraft } from "../../web/src/workshop/crafts";

const modules = import.meta.glob<Record<string, unknown>>(["../../web/src/**/*.{ts,tsx}", "!**/main.tsx"], {
  eager: true,
});

function isTranslated(value: unknown): value is Record<Language, unknown> {
  return typeof value === "object" && value !== null && "en" in value;
}

const dictionaries = Object.entries(modules).flatMap(([path, exports]) =>
  Object.entries(exports).flatMap(([name, value]) =>
    isTranslated(value) ? [{ name: `${name} in ${path.slice(6)}`, value }] : [],
  ),
);

function leaves(value: unknown, path = ""): [string, unknown][] {
  if (typeof value !== "object" || value === null) return [[path, value]];
  return Object.entries(value).flatMap(([key, inner]) => leaves(inner, `${path}/${key}`));
}

test("the dictionaries are found", () => {
  expect(dictionaries.length).toBeGreaterThan(10);
});

describe.each(dictionaries)("$name", ({ value }) => {
  test("has the same keys in both languages", () => {
    const keys = (language: Language) =>
      leaves(value[language])
        .map(([path]) => path)
        .sort();
    expect(keys("ru")).toEqual(keys("en"));
  });

  test("has no English left in its Russian", () => {
    const untranslated = leaves(value.ru).filter(
      ([, text]) => typeof text === "string" && /^[^а-яё]*[a-z] [^а-яё]*$/i.test(text),
    );
    expect(untranslated).toEqual([]);
  });
});

function sourceFiles(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? sourceFiles(path) : /\.[ch]pp$/.test(path) ? [path] : [];
  });
}

/** A code under src/games/NAME may be worded by that game or its crafts; any other must be worded by the shell. */
async function wordingsFor(file: string, language: Language) {
  const id = Object.keys(GAMES).find((id) => file.startsWith(join("src", "games", id.replaceAll("-", "_"))));
  if (!id) return [refusals[language]];
  const game = await loadGame(id);
  const crafts = await Promise.all(game.crafts.map(({ kind }) => loadCraft({ game: id, kind })));
  return [refusals[language], game.text[language].refusals, ...crafts.map((craft) => craft.refusals[language])];
}

test.each(LANGUAGES)("every refusal in the server's source is worded in %s", async (language) => {
  const values = { limit: 2, needed: 2, number: 2, letters: "a", reason: "slang", detail: "" };
  const unworded: string[] = [];
  let codes = 0;
  for (const file of sourceFiles("src")) {
    const wordings = await wordingsFor(file, language);
    for (const [, code] of readFileSync(file, "utf8").matchAll(/refuse\(\s*"(\w+)"/g)) {
      codes += 1;
      if (!findWording({ code, values }, wordings)) unworded.push(`${code} in ${file}`);
    }
  }
  expect(codes).toBeGreaterThan(0);
  expect(unworded).toEqual([]);
});
