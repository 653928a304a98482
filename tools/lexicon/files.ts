import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

/** Loads npm packages from the checkout, which is the working directory. */
export const load = createRequire(join(process.cwd(), "package.json"));

export function linesOf(path: string, encoding: BufferEncoding = "utf8"): string[] {
  return readFileSync(path, encoding)
    .split("\n")
    .filter((line) => line.trim() !== "" && !line.startsWith("#"));
}

export function wordsIn(text: string): string[] {
  return text.split(/\s+/).filter(Boolean);
}

const CONTENT = "content/words";

export function hasContent(language: string, name: string): boolean {
  return existsSync(join(CONTENT, language, name));
}

export function contentLines(language: string, name: string): string[] {
  const path = join(CONTENT, language, name);
  if (name.endsWith(".txt")) return linesOf(path);
  return readdirSync(path)
    .sort()
    .flatMap((file) => linesOf(join(path, file)));
}

export function contentWords(language: string, name: string): string[] {
  return contentLines(language, name).flatMap(wordsIn);
}

export function readDictd(name: string): string {
  return gunzipSync(readFileSync(`/usr/share/dictd/${name}.dict.dz`)).toString();
}
