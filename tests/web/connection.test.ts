import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { keyringFor, knownTables, watchersKeyring, type KnownTable } from "../../web/src/device/tables";
import { Connection } from "../../web/src/protocol/connection";
import type { LossReason } from "../../web/src/protocol/messages";
import { setTransport } from "../../web/src/protocol/transport";

interface Sent {
  type: string;
  id: string;
  token: string;
  tokens: string[];
}

const wire = { sent: [] as Sent[], open: () => {}, receive: (_: object) => void _ };

setTransport({
  hasServer: true,
  openChannel(listener) {
    wire.open = listener.opened;
    wire.receive = listener.received as typeof wire.receive;
    return { send: (message) => wire.sent.push(message as Sent), reopen() {}, close() {} };
  },
  call: () => Promise.reject(new Error("No server")),
  fileUrl: async (route) => route,
});

const CODE = "123456";
const keyring = keyringFor(CODE);
const lastSent = () => wire.sent.at(-1)!;

/** Loads the page. The server gives member 1 to the token `held`, and refuses each other one as `refusals` says. */
function load(held?: string, refusals: Record<string, LossReason> = {}): Connection {
  const connection = new Connection(CODE, keyring);
  wire.open();
  const offered = lastSent().tokens.map((text, token) => ({ text, token }));
  const you = offered.filter(({ text }) => text === held).map(({ token }) => ({ member: 1, token }));
  const refused = offered
    .filter(({ text }) => text !== held)
    .map(({ text, token }) => ({ token, why: refusals[text] ?? "unknown" }));
  wire.receive({ type: "sync", table: {}, you, refused });
  return connection;
}

async function reply(code?: string): Promise<void> {
  wire.receive({ type: "reply", id: lastSent().id, ok: !code, error: code && { code } });
  await vi.runAllTimersAsync();
}

beforeEach(() => {
  vi.useFakeTimers();
  wire.sent = [];
  knownTables.set([]);
});
afterEach(() => void vi.useRealTimers());

test("a command that the server could not confirm is sent again under its id, until it is", async () => {
  const sending = load().send({ type: "chat", text: "hi", by: 1 });
  await reply("storage_failed");
  await reply();
  expect(await sending).toBeNull();
  const [, first, ...again] = wire.sent;
  expect(again).toEqual([first]);
});

test("a join that stays unconfirmed gives up, keeps its token, and uses it for the next try", async () => {
  const connection = load();
  const joining = connection.join("Ann");
  for (let tries = 0; tries < 4; tries++) await reply("storage_failed");
  expect(await joining).toEqual({ code: "storage_failed" });
  const { token } = lastSent();
  expect(keyring.all()).toEqual([token]);

  void connection.join("Ann");
  expect(lastSent().token).toBe(token);
});

test("a move link swaps its token for one that no other device has", async () => {
  keyring.openLink("old", { move: true });
  const connection = load("old");
  const { type, token } = lastSent();
  expect(type).toBe("take_over");
  await reply();
  expect(keyring.all()).toEqual([token]);
  expect(connection.tokenOf(1)).toBe(token);
  expect(connection.loss.value).toBeNull();
});

test("a move whose reply is lost with the page is found to be done", () => {
  keyring.openLink("old", { move: true });
  load("old");
  const { token } = lastSent();
  expect(load(token, { old: "moved" }).loss.value).toBeNull();
  expect(keyring.all()).toEqual([token]);
});

test.each(["moved", "removed", "reassigned", "left", "unknown"] as const)("a link that is %s says so", (why) => {
  keyring.openLink("old", { move: true });
  expect(load(undefined, { old: why }).loss.value).toEqual({ why, byLink: true });
  expect(keyring.all()).toEqual([]);
});

test("a removed token is told of once, and offered until the host lets it back", () => {
  knownTables.set([
    { code: CODE, tokens: ["ann", "bob"], game: null, names: [], prepared: [] } as unknown as KnownTable,
  ]);
  expect(load("ann", { bob: "removed" }).loss.value).toEqual({ why: "removed", byLink: false });
  expect(load("ann", { bob: "removed" }).loss.value).toBeNull();
  expect(keyring.all()).toEqual(["ann", "bob"]);
  expect(watchersKeyring(CODE).all()).toEqual([]);

  expect(load("ann").loss.value).toBeNull();
  expect(keyring.all()).toEqual(["ann"]);
});

test.each([
  ["a bare code gives up", {}, [], "too_many_wrong_codes"],
  ["an invitation keeps trying", { invitation: "abc" }, [], undefined],
  ["a token keeps trying", {}, ["ann"], undefined],
])("after a neighbour's wrong codes, %s", (_, pass, tokens, failure) => {
  for (const token of tokens) keyring.add(token);
  const connection = new Connection(CODE, keyring, pass);
  wire.open();
  wire.receive({ type: "error", error: { code: "too_many_wrong_codes" } });
  expect(connection.failure.value?.code).toBe(failure);
});

test("whoever came in by the code comes back with the table's invitation", () => {
  new Connection(CODE, keyring, { key: "owner" });
  wire.open();
  wire.receive({ type: "sync", table: { invitation: "abc" }, you: [], refused: [] });
  wire.open();
  expect(lastSent()).toMatchObject({ type: "hello", invitation: "abc", key: "owner" });
});
