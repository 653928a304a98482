// The limits that docs/hosting.md states. In every test, a game at another table must go on undisturbed.
import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { beforeEach, expect, test } from "vitest";
import type { Server } from "../browser/support/server";
import { Client, openSocket } from "./support/client";
import { gameAfter, LONG_RACE, startServer } from "./support/fixtures";
import { metric, request, type Answer, type Caller } from "./support/http";
import { times } from "./support/knock";
import { play } from "./support/moves";
import { newToken } from "./support/screen";

const CROWD = { localAddress: "127.0.0.2" };
let server: Server;
let host: Client;

beforeEach(async () => {
  server = await startServer();
  [host] = await Client.party(server.url, "totems", ["Host"], { localAddress: "127.0.0.3" });
  const neighbours = await gameAfter(server.url, "totems", 0, LONG_RACE);
  const meanwhile = play(neighbours, 20);
  return async () => {
    expect(await meanwhile).toBe(20);
    expect(await play(neighbours, 5)).toBe(5);
  };
});

const refusalOf = ({ status, body }: Answer) => ({ status, ...JSON.parse(body).error });

/** Repeats `attempt` until it meets a rate's limit, which must allow `burst` at once and then `perSecond`. */
async function expectRate(burst: number, perSecond: number, limited: () => Promise<boolean>): Promise<void> {
  const start = performance.now();
  let allowed = 0;
  while (allowed < 3 * burst && !(await limited())) allowed++;
  expect(allowed).toBeGreaterThanOrEqual(burst);
  expect(allowed).toBeLessThanOrEqual(burst + (perSecond * (performance.now() - start)) / 1000 + 1);
}

test("a name has up to 20 letters, a chat line 500 and an id 64", async () => {
  expect(await host.ask("rename", { name: "я".repeat(20) })).toBeNull();
  expect(await host.ask("rename", { name: "я".repeat(21) })).toEqual({ code: "name_too_long", values: { limit: 20 } });
  expect(await host.ask("chat", { text: "я".repeat(500) }, "i".repeat(64))).toBeNull();
  expect(await host.ask("chat", { text: "я".repeat(501) })).toEqual({ code: "chat_too_long", values: { limit: 500 } });
  host.socket.send(JSON.stringify({ type: "chat", id: "i".repeat(65) }));
  expect(await host.next(({ type }) => type === "error")).toMatchObject({ error: { code: "bad_message" } });
});

test("a message has up to 16 KiB; a larger one closes its connection as too big", async () => {
  const ping = (bytes: number) => host.socket.send('{"type":"ping"}'.padEnd(bytes));
  ping(16 * 1024);
  await host.next(({ type }) => type === "pong");
  ping(16 * 1024 + 1);
  expect((await once(host.socket, "close"))[0]).toBe(1009);
});

test("JSON nests 16 deep, and an unreadable message spoils nothing", async () => {
  const nested = (depth: number) => `{"type":"ping","more":${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}}`;
  for (const text of [nested(17), "", "null", "{", '{"type":7}', '{"type":"hello"}']) {
    host.socket.send(text);
    expect(await host.next(() => true)).toMatchObject({ type: "error", error: { code: "bad_message" } });
  }
  host.socket.send(nested(16));
  expect(await host.next(() => true)).toEqual({ type: "pong" });
});

test("an upload has up to 4 MiB", async () => {
  const upload = async (bytes: number) => refusalOf(await request(`${server.url}api/replays`, " ".repeat(bytes)));
  expect(await upload(4 << 20)).toMatchObject({ status: 400, code: "bad_saved_game" });
  expect(await upload((4 << 20) + 1)).toEqual({ status: 413, code: "too_large", values: { limit: 4 << 20 } });
});

test("a connection sends 200 messages at once, then 50 a second", async () => {
  const watcher = await Client.open(server.url, host.code);
  const ask = () => watcher.ask("chat", { by: 1, text: "Hello" });
  await expectRate(199, 50, async () => (await ask())!.code === "too_fast");
  await sleep(100);
  expect((await ask())!.code).toBe("not_your_seat");
});

test("a table queues 256 commands", async () => {
  const [ann, bob] = await Client.party(server.url, "totems", ["Ann", "Bob"]);
  const replies = await times(380, (at) => (at % 2 ? ann : bob).ask("chat", { text: "Hello" }));
  expect(replies.filter((refusal) => !refusal).length).toBeGreaterThanOrEqual(256);
  expect(new Set(replies.flatMap((refusal) => refusal?.code ?? []))).toEqual(new Set(["server_busy"]));
});

test("a table has up to 60 members", async () => {
  for (let member = 2; member <= 60; member++) await host.join(`Guest ${member}`);
  const refusal = await host.ask("join", { name: "Late", token: newToken() });
  expect(refusal).toEqual({ code: "table_full", values: { limit: 60 } });
});

test("a table has up to 300 screens, and its members can still come back", async () => {
  await times(299, () => Client.open(server.url, host.code, [], CROWD));
  await expect(Client.open(server.url, host.code)).rejects.toThrow("table_full");
  expect((await host.reopen(server.url)).state.you).toHaveLength(1);
});

test("an address has up to 1,000 connections", async () => {
  const open = () => openSocket(`${server.url}ws`, CROWD);
  for (let batch = 0; batch < 10; batch++) await times(100, open);
  await expect(open()).rejects.toThrow();
  expect((await request(`${server.url}healthz`)).status).toBe(200);
});

test("an address tries 120 wrong codes, and then needs a token even with a right one", async () => {
  const attempt = (code: string) => Client.open(server.url, code, [], CROWD).catch(({ message }) => message);
  await expectRate(120, 1, async () => (await attempt("000000")) !== "no_such_table");
  await expect.poll(async () => [await attempt("000000"), await attempt(host.code)][1]).toBe("too_many_wrong_codes");
  await Client.open(server.url, host.code);
  await Client.open(server.url, host.code, host.tokens, CROWD);
});

test.each([
  ["new tables", 200, 1, "api/tables", '{"game":"totems"}'],
  ["replays", 60, 2, "api/replays/none", undefined],
  ["uploads to share", 200, 1, "api/creations?kind=none", ""],
  ["simulations", 80, 1, "api/workshop/simulate?kind=none", ""],
])("an address asks for %s %i at once, then %i a second", async (_, burst, perSecond, path, body) => {
  const headers = { Authorization: `Bearer ${newToken()}` };
  const limited = async (caller: Caller) => {
    const answer = await request(server.url + path, body, { ...caller, headers });
    return answer.status === 429 && refusalOf(answer).code === "too_fast";
  };
  await expectRate(burst, perSecond, () => limited(CROWD));
  expect(await limited({})).toBe(false);
});

test("a classroom of 40 behind one address mistypes codes, loads the page and plays, and meets no limit", async () => {
  await times(10, async (table) => {
    await times(4 * 6, async () => expect((await request(server.url, undefined, CROWD)).status).toBe(200));
    await times(4 * 2, () => expect(Client.open(server.url, "000000", [], CROWD)).rejects.toThrow("no_such_table"));
    const pupils = await Client.party(server.url, "totems", ["Ann", "Bob", "Cat", `Dan ${table}`], CROWD);
    await pupils[0].do("start");
    await Promise.all(pupils.map((pupil) => pupil.until(() => pupil.state.view)));
    await Promise.race(pupils.map((pupil) => play(pupil, 5)));
  });
  await times(40, async (pupil) => (await Client.open(server.url, host.code, [], CROWD)).join(`Pupil ${pupil}`));
});

test("a screen that stops reading is dropped when 4 MiB wait for it, and its table goes on", async () => {
  const stalled = await Client.open(server.url, host.code);
  stalled.socket.pause();
  await host.do("add_bot", { level: "random" });
  const connections = await metric(server.url, "connections");
  // Every start sends the board's picture again.
  for (let games = 0; (await metric(server.url, "connections")) >= connections; games++) {
    expect(games).toBeLessThan(300);
    await host.do("start");
    await host.do("end_game");
  }
  await host.do("chat", { text: "Still here" });
});

test("a silent socket and a request that never ends are closed", async () => {
  const silent = await openSocket(`${server.url}ws`, { autoPong: false } as object);
  const unfinished = connect(server.port, "127.0.0.1").resume();
  unfinished.write("GET / HTTP/1.1\r\nHost: ");
  await Promise.all([once(silent, "close"), once(unfinished, "close")]);
  await host.do("chat", { text: "A quiet screen that answers pings stays" });
});
