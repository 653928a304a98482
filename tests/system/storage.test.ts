import { execFile, execFileSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { BINARY, type Server } from "../browser/support/server";
import {
  gameAfter,
  LONG_RACE,
  positionOf,
  prepareServer,
  railhead,
  scratchFile,
  sqlite,
  startServer,
  tryToServe,
} from "./support/fixtures";
import { GameNight } from "./support/game-night";
import { metric, request } from "./support/http";
import { play } from "./support/moves";
import { expectSampleWhole, SAMPLES } from "./support/samples";
import { newId } from "./support/screen";

/** The server can write nothing past this offset in any file. */
function limitFiles(server: Server, bytes: number | "unlimited"): void {
  execFileSync("prlimit", ["--pid", String(server.pid), `--fsize=${bytes}:`]);
}

function filesOf({ data }: Server): Record<string, string> {
  return Object.fromEntries(readdirSync(data).map((name) => [name, readFileSync(join(data, name), "base64")]));
}

test.each([
  ["fills up in the middle of a write", (server: Server) => statSync(`${server.database}-wal`).size + 30_000],
  ["takes no writes at all", () => 0],
])("a disk that %s refuses actions clearly, and play resumes when it is cured", async (_, room) => {
  const server = await startServer();
  const both = await gameAfter(server.url, "totems", 5);
  limitFiles(server, room(server));
  const stored: string[] = [];
  let id = newId();
  let refusal;
  while (!(refusal = await both.ask("chat", { text: id }, id))) {
    stored.push(id);
    id = newId();
  }
  expect(refusal.code).toBe("storage_failed");
  expect(both.said).toEqual(stored);
  const creation = await request(`${server.url}api/tables`, '{"game":"totems"}');
  expect([creation.status, JSON.parse(creation.body).error.code]).toEqual([503, "storage_failed"]);
  expect(await metric(server.url, "failed_commits_total")).toBeGreaterThan(0);
  expect(server.output).toContain("Cannot store moves");

  limitFiles(server, "unlimited");
  expect(await both.ask("chat", { text: id }, id)).toBeNull();
  expect(await play(both, 5)).toBe(5);
  expect(both.said).toEqual([...stored, id]);
  await server.restart();
  expect(positionOf(await both.reopen(server.url))).toEqual(positionOf(both));
});

test("live games come whole through a spell without a disk", async () => {
  const server = await startServer();
  const night = new GameNight(server.url);
  await night.playOn();
  limitFiles(server, 0);
  await night.playFor(1500);
  limitFiles(server, "unlimited");
  await night.finish();
  expect(await metric(server.url, "failed_commits_total")).toBeGreaterThan(0);
});

test.each([
  ["is cut short", "UPDATE journal SET body = substr(body, 1, 30)"],
  ["is missing", "DELETE FROM journal"],
])("a game with a row that %s is refused as damaged, and the others play on", async (_, damage) => {
  const server = await startServer();
  const [damaged, sound] = [await gameAfter(server.url, "totems", 9), await gameAfter(server.url, "totems", 9)];
  await server.stop();
  sqlite(server.database, `${damage} WHERE code = '${damaged.code}' AND position = 8`);

  await server.run();
  await expect(damaged.reopen(server.url)).rejects.toThrow("table_damaged");
  expect(await play(await sound.reopen(server.url), 5)).toBe(5);
  const headers = { Authorization: `Bearer ${server.ownerKey}` };
  expect((await request(`${server.url}api/owner/tables`, undefined, { headers })).body).toContain(sound.code);
});

test("a second server on a data folder is refused, and touches nothing", async () => {
  const server = await startServer();
  const both = await gameAfter(server.url, "brain-train", 0);
  const before = filesOf(server);
  expect(tryToServe("--data", server.data)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("another Railhead"),
  });
  expect(filesOf(server)).toEqual(before);
  expect(await play(both, 2)).toBe(2);
});

test("a database from a newer version is refused untouched", async () => {
  const server = await startServer();
  await gameAfter(server.url, "totems", 5);
  await server.stop();
  sqlite(server.database, "PRAGMA user_version = 999");
  const before = filesOf(server);
  expect(tryToServe("--data", server.data)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("newer Railhead"),
  });
  expect(filesOf(server)).toEqual(before);
});

test("a backup taken during play restores finished and unfinished games", async () => {
  const server = await startServer();
  const finished = await gameAfter(server.url, "brain-train", Infinity);
  const resting = await gameAfter(server.url, "totems", 20);
  const busy = await gameAfter(server.url, "totems", 1, LONG_RACE);
  const promptBefore = busy.state.prompt;
  const playing = play(busy, 24);
  const copy = scratchFile("copy.db");
  await promisify(execFile)(BINARY, ["backup", copy, "--data", server.data]);
  await playing;

  const restored = await prepareServer();
  copyFileSync(copy, restored.database);
  await restored.run();
  expect(positionOf(await resting.reopen(restored.url))).toEqual(positionOf(resting));
  const file = `api/replays/${finished.state.table.history[0].replay}/file`;
  expect(await request(restored.url + file)).toMatchObject({
    status: 200,
    body: (await request(server.url + file)).body,
  });
  const again = await busy.reopen(restored.url);
  expect(again.state.prompt).toBeGreaterThanOrEqual(promptBefore);
  expect(await play(again, 5)).toBe(5);
});

test("a backup overwrites no file", async () => {
  const server = await startServer();
  const copy = scratchFile("copy.db", "precious");
  expect(railhead(["backup", copy, "--data", server.data]).status).toBe(1);
  expect(readFileSync(copy, "utf8")).toBe("precious");
});

test.each([1, 2])("the sample database of format %i opens whole", async (format) => {
  const server = await prepareServer();
  copyFileSync(`${SAMPLES}/format-${format}.db`, server.database);
  await server.run();
  await server.restart();
  await expectSampleWhole(server.url, format);
});
