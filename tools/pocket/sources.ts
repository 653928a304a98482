// What the pocket edition is made from, other than the client. Paths are relative to the repository.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve, sep } from "node:path";

export const ENGINE_FOLDER = resolve(process.env.RAILHEAD_ENGINE || "build/wasm");
const LEXICON_FOLDER = join(process.env.RAILHEAD_SHARE || "build/share/railhead", "lexicon");
const LICENCE_FOLDER = process.env.RAILHEAD_LICENCES || "build/licences";

/** The texts of a folder's files by path, in a fixed order. */
function textsIn(folder: string, isWanted: (path: string) => boolean = () => true): Record<string, string> {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((path) => path.replaceAll(sep, "/"));
  const files = paths.filter((path) => isWanted(path) && statSync(join(folder, path)).isFile());
  return Object.fromEntries(files.sort().map((path) => [path, readFileSync(join(folder, path), "utf8")]));
}

export const readWasm = () => readFileSync(join(ENGINE_FOLDER, "engine.wasm"));

/** The word tables are left out, being in the lexicons. */
export const readContent = () => textsIn("content", (path) => !path.startsWith("words/"));

/** Railhead's own terms come first. */
export function readLicences(): Record<string, string> {
  const notices = textsIn(LICENCE_FOLDER);
  return { "copyright.txt": notices["copyright.txt"], "railhead.txt": notices["railhead.txt"], ...notices };
}

/** By file name. */
export function readLexicons(): Record<string, Buffer> {
  const names = readdirSync(LEXICON_FOLDER).filter((name) => name.endsWith(".lexicon"));
  return Object.fromEntries(names.sort().map((name) => [name, readFileSync(join(LEXICON_FOLDER, name))]));
}
