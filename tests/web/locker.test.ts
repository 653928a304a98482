// Several devices, each with its own copy of the client and of storage, and one locker route between them.
import { randomBytes } from "node:crypto";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Call, Transport } from "../../web/src/protocol/transport";

// Loading the client afresh for each device is slow on a busy machine.
vi.setConfig({ testTimeout: 60_000 });

let lockers: Map<string, { version: string; text: string }>;
let saves: number;

beforeEach(() => {
  lockers = new Map();
  saves = 0;
});
afterEach(() => void vi.unstubAllGlobals());

async function call({ method, route, headers, body }: Call): Promise<Response> {
  const refuse = (code: string) => Response.json({ error: { code } }, { status: 400 });
  const key = headers!.Authorization;
  const held = lockers.get(key);
  if (method === "GET") return held ? Response.json(held) : refuse("no_such_locker");
  if ((held?.version ?? null) !== new URLSearchParams(route.split("?")[1]).get("version"))
    return refuse("locker_changed");
  lockers.set(key, { version: String(++saves), text: String(body) });
  return Response.json({ version: String(saves), text: null });
}

async function newDevice() {
  const stored = new Map<string, string>();
  const storage = {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, value: string) => stored.set(key, value),
    removeItem: (key: string) => stored.delete(key),
  };
  vi.stubGlobal("localStorage", storage);
  vi.resetModules();
  const client = {
    ...(await import("../../web/src/locker/locker")),
    ...(await import("../../web/src/locker/state")),
    ...(await import("../../web/src/workshop/creations")),
    ...(await import("../../web/src/record/record")),
    ...(await import("../../web/src/device/tables")),
  };
  (await import("../../web/src/protocol/transport")).setTransport({ call } as Transport);
  (await import("../../web/src/shell/games")).registerGames({ pig: async () => ({ default: { recap: () => "" } }) });

  /** The device's client. Only the last to be picked up may be used, since storage is global. */
  const pickUp = () => (vi.stubGlobal("localStorage", storage), client);
  const drafts = () => pickUp().creations.value.map(({ id }) => client.readPart<{ text: string }>(id, "draft")!.text);
  return Object.assign(pickUp, { drafts: () => drafts().sort(), key: () => client.lockerKey.value!.key });
}

type Device = Awaited<ReturnType<typeof newDevice>>;

const make = (device: Device, text: string) => device().addCreation({ game: "pig", kind: "deck", name: "D" }, { text });

function finish(device: Device, replay: string, seats = [0], game = "pig"): void {
  device().addGames([{ replay, game, endedAt: 1, won: true, withBots: false, players: [], seats, summary: {} }]);
}

const played = (device: Device) =>
  device()
    .record.value.map(({ replay }) => replay)
    .sort();

/** Brings them into step, and checks that they then have nothing more to store. */
async function settle(...devices: Device[]): Promise<void> {
  for (const device of [...devices, ...devices]) await device().synchronise();
  const before = saves;
  for (const device of devices) await device().synchronise();
  expect(saves).toBe(before);
}

async function twoWithOneDraft() {
  const [phone, laptop] = [await newDevice(), await newDevice()];
  const id = make(phone, "first");
  await phone().synchronise();
  await laptop().restore(phone.key());
  return { phone, laptop, id };
}

test("a locker is opened only once there is something to keep", async () => {
  const phone = await newDevice();
  phone().noteTable("123456", { tokens: ["a"] });
  await phone().synchronise();
  expect(lockers.size).toBe(0);
  finish(phone, "one");
  await phone().synchronise();
  expect(lockers.size).toBe(1);
});

test("restoring loses neither side, even where both sat at one game", async () => {
  const [phone, laptop] = [await newDevice(), await newDevice()];
  make(phone, "phone's");
  finish(phone, "one");
  finish(phone, "both", [0]);
  make(laptop, "laptop's");
  finish(laptop, "two");
  finish(laptop, "both", [1]);
  await settle(phone, laptop);

  await laptop().restore(phone.key());
  await settle(phone, laptop);
  for (const device of [phone, laptop]) {
    expect(device.drafts()).toEqual(["laptop's", "phone's"]);
    expect(played(device)).toEqual(["both", "one", "two"]);
  }
});

test("a later edit replaces an earlier one, and rival edits both survive", async () => {
  const { phone, laptop, id } = await twoWithOneDraft();
  laptop().saveDraft(id, "D", { text: "second" });
  await settle(phone, laptop);
  expect(phone.drafts()).toEqual(["second"]);

  phone().saveDraft(id, "D", { text: "on the train" });
  laptop().saveDraft(id, "D", { text: "at home" });
  await settle(phone, laptop);
  for (const device of [phone, laptop]) expect(device.drafts()).toEqual(["at home", "on the train"]);
});

test("a deletion spreads, but not over an edit that the deleter never saw", async () => {
  const { phone, laptop, id } = await twoWithOneDraft();
  phone().discardCreation(id);
  laptop().saveDraft(id, "D", { text: "unseen" });
  await settle(phone, laptop);
  expect(phone.drafts()).toEqual(["unseen"]);

  phone().discardCreation(id);
  await settle(phone, laptop);
  expect([phone.drafts(), laptop.drafts()]).toEqual([[], []]);
});

test("a draft that a browser lost comes back, and so does a locker that the server lost", async () => {
  const { phone, laptop, id } = await twoWithOneDraft();
  phone().forgetCreation(id);
  await settle(phone, laptop);
  expect(phone.drafts()).toEqual(["first"]);

  lockers.clear();
  await settle(phone, laptop);
  const tablet = await newDevice();
  await tablet().restore(phone.key());
  expect(tablet.drafts()).toEqual(["first"]);
});

test("a save that another device got ahead of is merged and tried again", async () => {
  const [phone, laptop] = [await newDevice(), await newDevice()];
  finish(phone, "one");
  await phone().synchronise();
  await laptop().restore(phone.key());
  finish(phone, "two");
  finish(laptop, "three");
  await Promise.all([phone().synchronise(), laptop().synchronise()]);

  const tablet = await newDevice();
  await tablet().restore(phone.key());
  expect(played(tablet)).toEqual(["one", "three", "two"]);
});

test("seats come only by restoring, and only where the device has none", async () => {
  const { phone, laptop } = await twoWithOneDraft();
  phone().noteTable("111111", { tokens: ["mother"] });
  phone().noteTable("222222", { tokens: ["mother's other"] });
  laptop().noteTable("111111", { tokens: ["child"] });
  const tokens = () => laptop().knownTables.value.map((table) => table.tokens);
  await settle(phone, laptop);
  expect(tokens()).toEqual([["child"]]);

  await laptop().restore(phone.key());
  expect(tokens()).toEqual([["child"], ["mother's other"]]);
});

test("a changed phrase opens nothing, though another device still has it", async () => {
  const { phone, laptop } = await twoWithOneDraft();
  const old = phone.key();
  await phone().changePhrase();
  await settle(phone, laptop);
  expect(new Set([old, phone.key(), laptop.key()]).size).toBe(3);

  const tablet = await newDevice();
  await expect(tablet().restore(old)).rejects.toThrow("no_such_locker");
  expect(tablet().lockerKey.value).toBeNull();
  await tablet().restore(phone.key());
  expect(tablet.drafts()).toEqual(["first"]);
});

test("a draft too large for the locker is left out, and the rest is kept", async () => {
  const { phone, laptop } = await twoWithOneDraft();
  make(phone, randomBytes(1_800_000).toString("base64"));
  make(phone, "small");
  await phone().synchronise();
  expect(phone().lockerStatus.value).toBe("partial");
  await laptop().synchronise();
  expect(laptop.drafts()).toEqual(["first", "small"]);
  expect(phone.drafts()).toHaveLength(3);
});

test("what this client cannot read stays in the locker and off the device", async () => {
  const { pack, unpack } = await import("../../web/src/locker/packing");
  const phone = await newDevice();
  const unknown = { replay: "r", game: "chess", endedAt: 1, won: true, withBots: false, players: [], summary: {} };
  const contents = { streak: 3, record: [unknown, 7], creations: { drafts: { ab: { creation: 1 } } }, seats: "none" };
  lockers.set("Bearer 0123456789ab", { version: "v", text: pack(contents, Infinity)! });
  await phone().restore("0123456789ab");
  expect([played(phone), phone.drafts()]).toEqual([[], []]);
  expect(unpack(lockers.get("Bearer 0123456789ab")!.text)).toMatchObject({ streak: 3, record: [unknown] });
});

test("a store's shelf combines the two sides, and ignores what is not valid", async () => {
  const { storeShelf } = await import("../../web/src/locker/shelf");
  const { Store } = await import("../../web/src/device/store");
  const best = new Store(0);
  const shelf = storeShelf(best, 0, (held) => typeof held === "number", Math.max);
  expect(shelf.isWorthKeeping()).toBe(false);
  expect([5, 3, "9"].map((held) => shelf.merge(held, { restoring: false }))).toEqual([5, 5, 5]);
  expect([best.value, shelf.isWorthKeeping()]).toEqual([5, true]);
});
