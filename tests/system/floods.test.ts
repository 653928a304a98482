// One table or one address must not hurt the rest. Every server here runs under a memory cap, and a game at another
// table must go on. How long that table waits is measured by bench/parts/siege.ts.
import { json } from "node:stream/consumers";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import type { Tagged } from "../../web/src/protocol/messages";
import type { Server } from "../browser/support/server";
import { Client } from "./support/client";
import { gameAfter, LONG_RACE, startServer } from "./support/fixtures";
import * as floods from "./support/floods";
import { floodCaller, MIB, peakMib, postUnread, sample } from "./support/floods";
import { request, requestJson } from "./support/http";
import { tally, times, volley } from "./support/knock";
import { play } from "./support/moves";
import { newToken } from "./support/screen";

const PATIENTLY = { timeout: 30_000 };
let server: Server;

beforeEach(async () => {
  server = await startServer();
  floods.capMemory(server);
});

/** Runs a flood beside a game, which must go on during it and after. The server's peak may grow by `mostMib`. */
async function besideAGame<T>(mostMib: number, flood: () => Promise<T>): Promise<T> {
  const neighbours = await gameAfter(server.url, "totems", 1, LONG_RACE);
  const before = peakMib(server);
  const [result, moves] = await Promise.all([flood(), play(neighbours, 15)]);
  expect(moves + (await play(neighbours, 5))).toBe(20);
  expect(peakMib(server) - before).toBeLessThan(mostMib);
  expect(server.output).not.toContain("bad_alloc");
  return result;
}

async function share(kind: string, file: string): Promise<string> {
  const headers = { Authorization: `Bearer ${newToken()}` };
  const { status, body } = await request(`${server.url}api/creations?kind=${kind}`, file, { headers });
  expect(status, body).toBe(200);
  return JSON.parse(body).code;
}

async function checkDeck(file: Uint8Array) {
  const answer = await postUnread(server.url + floods.CHECK_DECK, file, floodCaller(0));
  return (await json(answer)) as { faults: object[] };
}

test("40 screens that return to a 16 MiB journal have it read once", async () => {
  const host = await floods.storeLongJournal(server);
  await server.run();
  floods.capMemory(server);
  const screens = Array(40).fill({ table: host.code, tokens: host.tokens });
  const answers = await besideAGame(100, () => volley(server.url, screens, floodCaller(0)));
  expect(tally(answers)).toEqual({ sync: 40 });
  expect(floods.readFromFilesMib(server)).toBeGreaterThan(15);
  expect(floods.readFromFilesMib(server)).toBeLessThan(2 * 16 + 10);
});

test("of 300 unfinished uploads, those past 48 MiB are refused, and the room comes back", async () => {
  const uploads = await besideAGame(80, () =>
    times(300, (at) => floods.unfinishedUpload(server, floodCaller(at % 30))),
  );
  const refused = () => uploads.filter(({ answer }) => /^HTTP\/1.1 503.*server_busy/s.test(answer));
  await expect.poll(() => refused().length, PATIENTLY).toBe(300 - 48 / 4);
  await Client.party(server.url, "totems", ["Ann"], floodCaller(0));

  for (const { socket } of uploads) socket.destroy();
  const upload = () => request(`${server.url}api/replays`, sample("saved-totems-1.json"), floodCaller(0));
  await expect.poll(async () => (await upload()).status, PATIENTLY).toBe(200);
});

test("one address's unfinished uploads leave room for another's", async () => {
  const uploads = await times(20, () => floods.unfinishedUpload(server, floodCaller(0)));
  onTestFinished(() => uploads.forEach(({ socket }) => socket.destroy()));
  await expect.poll(() => uploads.filter(({ answer }) => answer).length, PATIENTLY).toBe(20 - 20 / 4);
  const saved = sample("saved-totems-1.json").padEnd(3 * MIB);
  expect((await request(`${server.url}api/replays`, saved, floodCaller(1))).status).toBe(200);
});

test("80,000 empty steps add nothing to a replay", async () => {
  const replay = (steps: number, at: number) =>
    postUnread(`${server.url}api/replays`, floods.gameOfEmptySteps(steps), floodCaller(at));
  const plain = await replay(0, 0);
  const padded = await besideAGame(150, () => times(20, (at) => replay(80_000, at)));
  expect(tally(padded.map(({ statusCode }) => statusCode!))).toEqual({ 200: 20 });
  for (const { headers } of padded) expect(headers["content-length"]).toBe(plain.headers["content-length"]);
});

test("long replays that no one reads are refused past 80 MiB, and the room comes back", async () => {
  const game = floods.gameOfLongReplay();
  const replay = (at: number) => postUnread(`${server.url}api/replays`, game, floodCaller(at));
  const answers = await besideAGame(200, () => times(20, replay));
  const held = answers.filter(({ statusCode }) => statusCode === 200);
  expect(held).toHaveLength(Math.floor((80 * MIB) / Number(held[0].headers["content-length"])));
  expect(tally(answers.map(({ statusCode }) => statusCode!))[503]).toBe(20 - held.length);

  for (const answer of answers) answer.destroy();
  await expect.poll(async () => (await replay(0)).statusCode, PATIENTLY).toBe(200);
});

test.each([
  ["a deck of 400,000 words", () => floods.deckOf(400_000)],
  ["a workbook of 400,000 words", () => floods.workbookOf(400_000)],
  ["a workbook of 100,000 words", () => floods.workbookOf(100_000)],
  ["a workbook of two million empty cells", () => floods.workbookWith(`<row>${"<c/>".repeat(2_000_000)}</row>`)],
])("%s is refused without being read to its end", async (_, make) => {
  const file = make();
  const { faults } = await besideAGame(64, () => checkDeck(file));
  expect(faults).toEqual([{ code: "too_many_words", values: { limit: 10_000 } }]);
});

test("the largest deck that a table takes is still read, as text and as a workbook", async () => {
  for (const file of [floods.deckOf(10_000), floods.workbookOf(10_000)])
    expect(await checkDeck(file)).toMatchObject({ faults: [] });
});

test("a host's deck does not wait behind another's uploads, even from the same address", async () => {
  const code = await share("brain-train-deck", sample("deck-1.txt"));
  const [host] = await Client.party(server.url, "brain-train", ["Ann"], floodCaller(0));
  const deck = floods.deckOf(19_000);
  let checked = 0;
  const checks = Array.from({ length: 12 }, () => checkDeck(deck).then(() => checked++));
  await Promise.race(checks);
  await host.do("use_content", { code });
  expect(checked).toBeLessThan(12);
  await Promise.all(checks);
});

test("40 people who press Simulate at once all get figures, and can see their places in the queue", async () => {
  const placeOf = async (ticket: number) =>
    (await requestJson<{ ahead: number | null }>(`${server.url}api/workshop/queue?ticket=${ticket}`)).ahead;
  const lastPlace = async () => Math.max(...(await times(40, placeOf)).map(Number));
  const [answers] = await besideAGame(100, () =>
    Promise.all([
      floods.simulateAtOnce(server, sample("board-1.toml"), "random,random", floodCaller(0)),
      expect.poll(lastPlace, PATIENTLY).toBeGreaterThan(10),
    ]),
  );
  expect(tally(answers.map(({ status }) => status))).toEqual({ 200: 40 });
  for (const { body } of answers) expect(JSON.parse(body).figures.games).toBeGreaterThan(0);
  expect(await placeOf(39)).toBeNull();
});

test("a bot driver with no word to give does not stall its game", async () => {
  await server.restart(["--clock-pace", "0.1"]);
  const deck = "xxxx xxxxx xxxxxx xxxxxxx xxxz xxxxz xxxxxz xxxxxxz xxzx xxxzx".replaceAll(" ", "\n");
  const verbs = '{ when = "association", effect = "require", trait = "verb" },'.repeat(3);
  const path = sample("path-1.toml").replace(/stations = \[.*\]/s, `stations = [${verbs}]`);
  const [host] = await Client.party(server.url, "brain-train", ["Host"]);
  await host.do("sit", { member: host.state.you[0].member, playing: false });
  for (let bots = 0; bots < 3; bots++) await host.do("add_bot", { level: "normal" });
  await host.do("use_content", { code: await share("brain-train-deck", deck) });
  await host.do("use_content", { code: await share("brain-train-path", path) });
  const events: string[] = [];
  host.on("message", (message) => events.push(...(message.events ?? []).map(({ type }: Tagged) => type)));
  // A card with a z leaves the driver words enough.
  for (let games = 0; !events.includes("route_given_up"); games++) {
    expect(games).toBeLessThan(30);
    await host.do("start");
    await host.until(() => host.state.table.stage === "over" || host.state.table.paused);
    expect(host.state.table, server.output).toMatchObject({ stage: "over", paused: null });
  }
});
