// Builds the pocket edition for tests and benchmarks, and weighs it.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const MEGABYTE = 1e6;

/** What each may weigh, in megabytes. All but the single file are compressed. */
export const MOST_MEGABYTES = { engine: 1.5, largest_lexicon: 10, site: 25, single_file: 35 };

export function buildPocket(folder: string): void {
  const script = 'source scripts/lib/common.sh && source scripts/lib/build.sh && run_tool tools/pocket/build.ts "$1"';
  execFileSync("bash", ["-c", script, "build", folder], { stdio: ["ignore", process.stderr.fd, "inherit"] });
}

/** The engine is its WebAssembly, its worker's script and the games' content. */
export function megabytesOf(folder: string): typeof MOST_MEGABYTES {
  const site = join(folder, "pocket");
  const paths = readdirSync(site, { recursive: true, encoding: "utf8" }).map((path) => join(site, path));
  const files = paths.filter((path) => statSync(path).isFile());
  const compressed = (path: string) =>
    path.endsWith(".bin") ? statSync(path).size : gzipSync(readFileSync(path)).length;
  const sizes = (pattern: RegExp) =>
    files.filter((path) => pattern.test(path)).map((path) => compressed(path) / MEGABYTE);
  const total = (pattern: RegExp) => sizes(pattern).reduce((sum, size) => sum + size);
  return {
    engine: total(/(engine\.wasm|worker\.js|content\.json)-\w+\.bin$/),
    largest_lexicon: sizes(/\.lexicon-\w+\.bin$/).reduce((most, size) => Math.max(most, size)),
    site: total(/./),
    single_file: statSync(join(folder, "railhead.html")).size / MEGABYTE,
  };
}
