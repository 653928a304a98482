/** The engine as src/pocket exports it from WebAssembly. docs/pocket.md describes both sides. */
import { blake2b } from "@noble/hashes/blake2";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils";
import { unicode } from "./unicode";

export interface Change {
  key: string;
  /** Null deletes. */
  value: string | null;
  /** The whole write fails if the key exists. */
  isNew: boolean;
}

/** What the engine calls. None of these may call the engine before it returns. */
export interface Host {
  send(connection: number, text: string): void;
  closed(connection: number): void;
  respond(call: number, status: number, type: string, body: string): void;
  read(key: string): string | undefined;
  /** Sorted. */
  keys(prefix: string): string[];
  /** Answered by `written`. One write is under way at a time. */
  write(changes: Change[]): void;
  /** Answered by `loaded`. */
  need(name: string): void;
}

export interface Pocket {
  open(connection: number): void;
  receive(connection: number, text: string): void;
  close(connection: number): void;
  request(call: number, method: string, target: string, authorization: string, body: string | Uint8Array): void;
  written(ok: boolean): void;
  loaded(name: string, bytes: Uint8Array | null): void;
  /** Does one piece of what is due, and returns the milliseconds until the next. Call it after any of the above. */
  work(): number;

  // As the commands of the same names, for tests and benchmarks. The lexicon must be loaded first.
  simulate(game: string, language: string, bots: string, games: number, seed: number): string;
  guess(language: string, line: string): string;
  clue(language: string, line: string): string;
}

export type CreateEngine = (options: { wasmBinary: Uint8Array; locateFile(name: string): string }) => Promise<{
  FS: { mkdirTree(path: string): void; writeFile(path: string, text: string): void };
  Pocket: new (host: Host) => Pocket;
}>;

const SERVICES = {
  ...unicode,
  digest: (text: string) => bytesToHex(blake2b(utf8ToBytes(text), { dkLen: 16 })),
  random: () => crypto.getRandomValues(new Uint32Array(1))[0],
  logError: (text: string) => console.error(text),
};

/** `content` holds the texts of the content folder's files, by path. */
export async function startEngine(
  create: CreateEngine,
  wasmBinary: Uint8Array,
  content: Record<string, string>,
  host: Host,
): Promise<Pocket> {
  // Without `locateFile` it resolves a path against its own address, which a blob does not allow.
  const module = await create({ wasmBinary, locateFile: (name) => name });
  for (const [name, text] of Object.entries(content)) {
    const path = `/share/content/${name}`;
    module.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    module.FS.writeFile(path, text);
  }
  return new module.Pocket({ ...SERVICES, ...host });
}
