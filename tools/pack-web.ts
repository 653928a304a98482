// Packs the built web client into one file for the binary to embed: for each file, "PATH SIZE\n" and its gzipped bytes.
//   pack-web.ts FOLDER OUT_FILE
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const [folder, outFile] = process.argv.slice(2);
const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) =>
  statSync(join(folder, path)).isFile(),
);
const parts = files.sort().flatMap((path) => {
  const packed = gzipSync(readFileSync(join(folder, path)), { level: 9 });
  return [Buffer.from(`${path} ${packed.length}\n`), packed];
});
writeFileSync(outFile, Buffer.concat(parts));
