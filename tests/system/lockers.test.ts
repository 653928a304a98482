// The routes behind the phrase, and those behind the host's page.
import { copyFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { Limits } from "../../web/src/generated/constants/limits";
import type { Server } from "../browser/support/server";
import { prepareServer, railhead, scratchFile, sqlite, startServer } from "./support/fixtures";
import { request } from "./support/http";
import { startPostgres, type Postgres } from "./support/postgres";

const KEY = "0123456789ab";
const bearing = (key: string) => ({ Authorization: `Bearer ${key}` });

let postgres: Postgres;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres.stop());

/** Fetches the locker, or saves `body` in it. */
async function locker(server: Server, { key = KEY, version = "", body = undefined as string | undefined } = {}) {
  const method = body === undefined ? "GET" : "PUT";
  const answer = await fetch(`${server.url}api/locker?version=${version}`, { method, headers: bearing(key), body });
  const { error, ...found } = await answer.json();
  return error ? error.code : found;
}

describe.each(["SQLite", "PostgreSQL"])("on %s", (store) => {
  test("a locker takes one of many changes to a version, and outlasts a crash", async () => {
    const flags = store === "SQLite" ? [] : ["--db", await postgres.createDatabase()];
    const server = await startServer(...flags);
    expect(await locker(server)).toBe("no_such_locker");
    const { version } = await locker(server, { body: "first" });
    expect(await locker(server, { body: "blind" })).toBe("locker_changed");
    expect(await locker(server, { version })).toEqual({ version, text: null });

    const answers = await Promise.all(["0", "1", "2", "3"].map((body) => locker(server, { version, body })));
    expect(answers.filter((answer) => answer === "locker_changed")).toHaveLength(3);
    await server.restart(flags);
    const winner = answers.findIndex((answer) => answer.version);
    expect(await locker(server, { version })).toEqual({ version: answers[winner].version, text: String(winner) });
  });
});

test("only a key's digest is stored, and no creation's route reaches a locker", async () => {
  const server = await startServer();
  const { version } = await locker(server, { body: "mine" });
  expect(sqlite(server.database, "SELECT * FROM creations")).not.toContain(KEY);
  const url = `${server.url}api/creations/${sqlite(server.database, "SELECT code FROM creations")}`;
  expect((await fetch(url)).status).toBe(404);
  expect((await fetch(url, { method: "DELETE", headers: bearing(version) })).status).toBe(404);
  expect((await locker(server)).text).toBe("mine");
});

test("a short key, a text that is too long or not ASCII, and a run of guesses are refused", async () => {
  const server = await startServer();
  expect(await locker(server, { key: "abc", body: "x" })).toBe("bad_token");
  expect(await locker(server, { body: "x".repeat(Limits.locker_bytes + 1) })).toBe("too_large");
  expect(await locker(server, { body: "ё" })).toBe("bad_message");
  await locker(server, { body: "x".repeat(Limits.locker_bytes) });

  const keys = Array.from({ length: 250 }, (_, guess) => String(guess).padStart(12, "f"));
  const answers = await Promise.all(keys.map((key) => locker(server, { key })));
  expect(answers.filter((answer) => answer === "too_fast").length).toBeGreaterThan(40);
  const neighbour = { localAddress: "127.0.0.2", headers: bearing(KEY) };
  expect((await request(`${server.url}api/locker`, undefined, neighbour)).status).toBe(200);
});

test("a locker is backed up and migrated, and pruned only by --keep-days", async () => {
  const server = await startServer();
  await locker(server, { body: "mine" });
  const copy = scratchFile("copy.db");
  railhead(["backup", copy, "--data", server.data]);
  const restored = await prepareServer();
  copyFileSync(copy, restored.database);
  const database = await postgres.createDatabase();
  railhead(["migrate", "--data", restored.data, "--db", database]);
  expect((await locker(await startServer("--db", database))).text).toBe("mine");

  await server.stop();
  sqlite(server.database, "UPDATE creations SET touched_at = touched_at - 400 * 86400000");
  expect(railhead(["prune", "--data", server.data]).stdout).toContain("0 creations");
  expect(railhead(["prune", "--data", server.data, "--keep-days", "365"]).stdout).toContain("1 creation.");
});

test("the host's status is for the key and the machine itself, and counts other devices", async () => {
  const server = await startServer();
  expect(server.output).toContain(`${server.url}#/host/${server.ownerKey}`);
  const phone = { localAddress: "127.0.0.2", headers: { Host: "laptop.home" } };
  const visitors = async () => JSON.parse((await request(`${server.url}api/host`)).body).visitors;

  await request(`${server.url}api/info`);
  await request(`${server.url}healthz`, undefined, phone);
  expect(await visitors()).toBe(0);
  await request(`${server.url}api/info`, undefined, phone);
  expect(await visitors()).toBe(1);

  expect((await request(`${server.url}api/host`, undefined, phone)).status).toBe(403);
  const owner = { ...phone, headers: { ...phone.headers, ...bearing(server.ownerKey) } };
  expect((await request(`${server.url}api/host`, undefined, owner)).status).toBe(200);

  const pick = async (key: string) => {
    const sent = { method: "PUT", headers: bearing(key), body: '{"address": "192.0.2.1"}' };
    return (await (await fetch(`${server.url}api/host/address`, sent)).json()).error.code;
  };
  expect([await pick("wrong"), await pick(server.ownerKey)]).toEqual(["wrong_key", "no_such_address"]);
});
