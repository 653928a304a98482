import { languageOf, type Packed } from "./messages";
import { openPartCache, type Part } from "./part-cache";

/** A download that brings nothing for this long has failed. */
const STALLED_AFTER_MS = 30_000;

type Progress = (bytes: number) => void;

/** By name, as tools/pocket lists them in the page. */
export const PARTS: Record<string, Part> = JSON.parse(document.getElementById("parts")!.textContent!);
export const LEXICONS = Object.keys(PARTS).filter(languageOf);

/** The downloads under way, by name. A game that needs a lexicon joins the one in the background. */
const downloads = new Map<string, { bytes: Promise<Uint8Array>; watchers: Progress[] }>();

/** The lexicons come last in the file, so the page runs before they are parsed. */
async function readEmbedded(name: string): Promise<string> {
  if (languageOf(name) && document.readyState === "loading")
    await new Promise((parsed) => document.addEventListener("DOMContentLoaded", parsed));
  return document.getElementById(`part:${name}`)!.textContent!;
}

async function download({ url, bytes: size }: Part, onProgress: Progress): Promise<Uint8Array> {
  const stall = new AbortController();
  const watch = () => setTimeout(() => stall.abort(), STALLED_AFTER_MS);
  let timer = watch();
  const response = await fetch(url!, { signal: stall.signal });
  if (!response.ok) throw new Error(`${url} gave ${response.status}`);

  const reader = response.body!.getReader();
  const bytes = new Uint8Array(size);
  let received = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    clearTimeout(timer);
    timer = watch();
    bytes.set(piece.value, received);
    received += piece.value.length;
    onProgress(received);
  }
  clearTimeout(timer);
  if (received < size) throw new Error(`${url} is cut short`);
  return bytes;
}

/** Plain HTTP has no digests, but no cache either, in which a wrong file would stay. */
async function requireIntact({ url, integrity }: Part, bytes: Uint8Array): Promise<void> {
  if (!crypto.subtle) return;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  if (`sha256-${btoa(String.fromCharCode(...digest))}` !== integrity) throw new Error(`${url} is damaged`);
}

async function cachedCopy(name: string): Promise<Response | undefined> {
  try {
    return await (await openPartCache()).match(PARTS[name].url!);
  } catch {
    return undefined;
  }
}

async function fetchAndKeep(name: string, onProgress: Progress): Promise<Uint8Array> {
  const part = PARTS[name];
  const bytes = await download(part, onProgress);
  await requireIntact(part, bytes);
  try {
    if (languageOf(name)) await (await openPartCache()).put(part.url!, new Response(bytes));
  } catch {
    // With no room or no cache, it is fetched again next time.
  }
  return bytes;
}

function sharedDownload(name: string, onProgress: Progress): Promise<Uint8Array> {
  if (!downloads.has(name)) {
    const watchers: Progress[] = [];
    const bytes = fetchAndKeep(name, (received) => watchers.forEach((watcher) => watcher(received)));
    downloads.set(name, { bytes: bytes.finally(() => downloads.delete(name)), watchers });
  }
  const { bytes, watchers } = downloads.get(name)!;
  watchers.push(onProgress);
  return bytes;
}

export async function readPart(name: string, onProgress: Progress = () => undefined): Promise<Packed> {
  if (!PARTS[name].url) return readEmbedded(name);
  const copy = await cachedCopy(name);
  return copy ? new Uint8Array(await copy.arrayBuffer()) : sharedDownload(name, onProgress);
}

/** Resolves to whether the lexicon can now be read with no network. */
export async function keepLexicon(name: string, onProgress: Progress): Promise<boolean> {
  if (!(await cachedCopy(name))) await sharedDownload(name, onProgress).catch(() => undefined);
  return (await cachedCopy(name)) !== undefined;
}
