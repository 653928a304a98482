// Reads web/locales: a folder a language, and in it a JSON file of ICU messages for each catalogue.
import { parse, type Token } from "@messageformat/parser";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { FALLBACK_LANGUAGE } from "../../web/src/i18n/language";

export type Tree<Leaf> = Leaf | Tree<Leaf>[] | { [key: string]: Tree<Leaf> };
export type ArgumentKind = "argument" | "function" | "select" | "plural" | "selectordinal";

export interface Message {
  /** Its keys, with dots between. */
  path: string;
  source: string;
  /** The fallback, where the wanted language lacks the message. */
  language: string;
  /** Those that it takes in any language: one language may need a count that another does without. */
  takes: ReturnType<typeof argumentsOf>;
}

const FOLDER = "web/locales";

export const LANGUAGES = readdirSync(FOLDER, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name)
  .sort();

export const CATALOGUES = readdirSync(`${FOLDER}/${FALLBACK_LANGUAGE}`)
  .filter((file) => file.endsWith(".json") && file !== "language.json")
  .map((file) => file.replace(/\.json$/, ""))
  .sort();

/** The file as it stands, or nothing if the language lacks it. */
export function readCatalogue(name: string, language: string): Tree<string> | undefined {
  const path = `${FOLDER}/${language}/${name}.json`;
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined;
}

/** What a language calls itself. */
export function languageName(language: string): string {
  return JSON.parse(readFileSync(`${FOLDER}/${language}/language.json`, "utf8")).name;
}

/** The catalogue with each message replaced by `visit`'s result. What the language lacks comes from the fallback. */
export function mapMessages<Leaf>(name: string, language: string, visit: (message: Message) => Leaf): Tree<Leaf> {
  const taken = argumentsByPath(name);
  function walk(fallback: Tree<string>, own: Tree<string> | undefined, path: string[]): Tree<Leaf> {
    if (typeof fallback === "string") {
      const common = { path: path.join("."), takes: taken.get(path.join("."))! };
      if (typeof own === "string") return visit({ ...common, source: own, language });
      return visit({ ...common, source: fallback, language: FALLBACK_LANGUAGE });
    }
    const branches = (typeof own === "object" ? own : {}) as Record<string, Tree<string>>;
    const entries = Object.entries(fallback).map(
      ([key, inner]) => [key, walk(inner, branches[key], [...path, key])] as const,
    );
    return Array.isArray(fallback) ? entries.map(([, inner]) => inner) : Object.fromEntries(entries);
  }
  return walk(readCatalogue(name, FALLBACK_LANGUAGE)!, readCatalogue(name, language), []);
}

/** Every message of a tree under its dotted path. */
export function flatten(tree: Tree<string>, path: string[] = []): [path: string, message: string][] {
  if (typeof tree === "string") return [[path.join("."), tree]];
  return Object.entries(tree).flatMap(([key, inner]) => flatten(inner, [...path, key]));
}

/** Each use of an argument in a message. Throws if the message does not parse. */
export function argumentsOf(message: string): { name: string; kind: ArgumentKind }[] {
  const within = (tokens: Token[]): ReturnType<typeof argumentsOf> =>
    tokens.flatMap((token) => {
      if (!("arg" in token)) return [];
      const nested = "cases" in token ? token.cases.flatMap((branch) => within(branch.tokens)) : [];
      return [{ name: token.arg, kind: token.type }, ...nested];
    });
  return within(parse(message));
}

/** The names of the arguments that each message takes in any language, with how they are used. */
function argumentsByPath(name: string): Map<string, ReturnType<typeof argumentsOf>> {
  const found = new Map<string, ReturnType<typeof argumentsOf>>();
  for (const language of LANGUAGES) {
    for (const [path, message] of flatten(readCatalogue(name, language) ?? {})) {
      found.set(path, [...(found.get(path) ?? []), ...argumentsOf(message)]);
    }
  }
  return found;
}
