/** Keeps this device and its locker on the server in step. The server takes a change only on top of its latest. */
import { Limits } from "../generated/constants/limits";
import { api, refusalOf, Refused } from "../protocol/api";
import { pack, unpack, type Contents } from "./packing";
import { newKey } from "./phrase";
import { areEqual } from "./shelf";
import { SHELVES } from "./shelves";
import { lockerKey, lockerStatus } from "./state";

/** Each failure means that another device got its change in. */
const TRIES = 5;
/** What is left under a phrase that has been changed, so that no other device fills it again. */
const CLOSED = "closed";

interface Held {
  key: string;
  /** Empty if the server has no such locker. */
  version: string;
  text: string;
}

let lastSeen: Held | null = null;

async function fetchLocker(key: string): Promise<Held> {
  const known = lastSeen?.key === key ? lastSeen : { version: "", text: "" };
  try {
    const { version, text } = await api.locker(key, known.version);
    lastSeen = { key, version, text: text ?? known.text };
    return lastSeen;
  } catch (error) {
    if (refusalOf(error).code !== "no_such_locker") throw error;
    return { key, version: "", text: "" };
  }
}

async function replaceLocker({ key, version }: Held, text: string): Promise<void> {
  const saved = await api.saveLocker(key, version, text);
  lastSeen = { key, version: saved.version, text };
}

async function mergeShelves(held: Contents, restoring: boolean): Promise<Contents> {
  const merged = { ...held };
  for (const [name, shelf] of Object.entries(SHELVES)) merged[name] = await shelf.merge(held[name], { restoring });
  return merged;
}

/** As much of the contents as a locker has room for. */
function fitted(contents: Contents): { contents: Contents; text: string } {
  const text = pack(contents, Limits.locker_bytes);
  if (text !== null) return { contents, text };
  for (const [name, shelf] of Object.entries(SHELVES)) {
    const lighter = shelf.lighten?.(contents[name]);
    if (lighter) return fitted({ ...contents, [name]: lighter });
  }
  throw new Refused({ code: "too_large" });
}

function drawKey(): string {
  const key = newKey();
  lockerKey.set({ key, noted: false });
  return key;
}

async function exchange(): Promise<void> {
  if (!lockerKey.value && !Object.values(SHELVES).some((shelf) => shelf.isWorthKeeping())) return;
  let held = await fetchLocker(lockerKey.value?.key ?? drawKey());
  if (held.text === CLOSED) held = await fetchLocker(drawKey());

  const before = unpack(held.text);
  const merged = await mergeShelves(before, false);
  if (areEqual(merged, before)) return lockerStatus.set("saved");
  const { contents, text } = fitted(merged);
  if (!areEqual(contents, before)) await replaceLocker(held, text);
  lockerStatus.set(contents === merged ? "saved" : "partial");
}

async function untilUncontested(attempt: () => Promise<void>): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (refusalOf(error).code !== "locker_changed" || tries === TRIES) throw error;
    }
  }
}

/** Never rejects: `lockerStatus` tells how it went. */
function exchangeAndReport(): Promise<void> {
  return untilUncontested(exchange).catch((error) => lockerStatus.set(refusalOf(error)));
}

let lastJob: Promise<unknown> = Promise.resolve();

/** One job at a time, so that none works under a key that another is replacing. */
function inTurn(job: () => Promise<void>): Promise<void> {
  const done = lastJob.then(job);
  lastJob = done.catch(() => undefined);
  return done;
}

/** Merges both ways, first opening a locker if there is something to keep. */
export function synchronise(): Promise<void> {
  return inTurn(exchangeAndReport);
}

/** Merges that key's locker into this device, which uses it from now on. Rejects, changing nothing, if there is none. */
export function restore(key: string): Promise<void> {
  return inTurn(async () => {
    const { version, text } = await fetchLocker(key);
    if (!version || text === CLOSED) throw new Refused({ code: "no_such_locker" });
    // What other devices have left under the present phrase comes along too.
    if (lockerKey.value) await exchangeAndReport();
    await mergeShelves(unpack(text), true);
    lockerKey.set({ key, noted: true });
    await exchangeAndReport();
  });
}

/** Empties the locker for good, and keeps everything under a new key. */
export function changePhrase(): Promise<void> {
  return inTurn(async () => {
    await untilUncontested(async () => {
      const held = await fetchLocker(lockerKey.value!.key);
      await mergeShelves(unpack(held.text), false);
      await replaceLocker(held, CLOSED);
    });
    drawKey();
    await exchangeAndReport();
  });
}
