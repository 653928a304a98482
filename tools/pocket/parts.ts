// The gzipped files that the page reads on demand, from a site's folder or from inside the single file.
import { createHash } from "node:crypto";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { Part } from "../../web/src/pocket/part-cache";
import { bundleWorker } from "./bundles";
import { readContent, readLexicons, readLicences, readWasm } from "./sources";

export type PackedParts = Record<string, Buffer>;

export const sha256 = (contents: string | Uint8Array) => createHash("sha256").update(contents).digest();
export const integrityOf = (contents: string | Uint8Array) => `sha256-${sha256(contents).toString("base64")}`;
export const describe = (packed: Buffer): Part => ({ bytes: packed.length, integrity: integrityOf(packed) });

export async function packParts(): Promise<PackedParts> {
  const parts = {
    "worker.js": await bundleWorker(),
    "engine.wasm": readWasm(),
    "content.json": JSON.stringify(readContent()),
    "licences.json": JSON.stringify(readLicences()),
    ...readLexicons(),
  };
  const packing = Object.entries(parts).map(async ([name, contents]) => [name, await promisify(gzip)(contents)]);
  return Object.fromEntries(await Promise.all(packing));
}
