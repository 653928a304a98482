// The WebAssembly engine under Node, with every lexicon loaded and nothing stored, for tests and benchmarks.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { webcrypto } from "node:crypto";
import { startEngine, type Host, type Pocket } from "../../web/src/pocket/worker/engine";
import { ENGINE_FOLDER, readContent, readLexicons, readWasm } from "./sources";

function unexpected(): never {
  throw new Error("This engine serves no tables.");
}

const HOST: Host = {
  send: unexpected,
  closed: unexpected,
  respond: unexpected,
  write: unexpected,
  need: unexpected,
  read: () => undefined,
  keys: () => [],
};

export async function engineInNode(): Promise<Pocket> {
  // Node 18 has no such global.
  globalThis.crypto ??= webcrypto as Crypto;
  const { default: create } = await import(pathToFileURL(join(ENGINE_FOLDER, "engine.mjs")).href);
  const pocket = await startEngine(create, readWasm(), readContent(), HOST);
  for (const [name, bytes] of Object.entries(readLexicons())) pocket.loaded(name, bytes);
  return pocket;
}
