import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { BINARY, ENVIRONMENT, Server } from "../../browser/support/server";
import { Client } from "./client";
import { play } from "./moves";

/** A server that is not running yet, and is removed when the test ends. */
export async function prepareServer(): Promise<Server> {
  const server = await Server.prepare();
  onTestFinished(() => server.dispose());
  return server;
}

export async function startServer(...flags: string[]): Promise<Server> {
  const server = await prepareServer();
  await server.run(flags);
  return server;
}

/** A path in a folder that is removed when the test ends. The file is made only if it has `content`. */
export function scratchFile(name: string, content?: string): string {
  const folder = mkdtempSync(join(tmpdir(), "railhead-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  if (content !== undefined) writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** Runs one command of the real binary to its end. */
export function railhead(words: string[], { input = "", env = {} } = {}) {
  const options = { input, env: { ...ENVIRONMENT, ...env }, encoding: "utf8", timeout: 60_000 } as const;
  const { status, stdout, stderr } = spawnSync(BINARY, words, options);
  return { status, stdout, stderr };
}

/** Runs a `serve` that is expected not to start. */
export function tryToServe(place: "--data" | "--db", where: string, port = 0) {
  return railhead(["serve", "--host", "127.0.0.1", "--port", String(port), place, where]);
}

export function sqlite(database: string, statements: string): string {
  return execFileSync("sqlite3", [database, statements], { encoding: "utf8" }).trim();
}

/** Options for a race that outlasts 30 moves, as lucky dice on the default board may not. */
export const LONG_RACE = { board: "frontier" };

/** One device with both seats of a game, after `moves` moves or at its end. */
export async function gameAfter(server: string, game: string, moves: number, options = {}): Promise<Client> {
  const [both] = await Client.party(server, game, ["Ann"]);
  await both.join("Bob");
  await both.do("set_options", { options });
  await both.do("start");
  await play(both, moves);
  return both;
}

/** All that must be the same when a table is opened again. */
export function positionOf({ state, said }: Client) {
  return { view: state.view, seats: state.seats, prompt: state.prompt, history: state.table.history, said };
}

/** Two people of Brain Train whose hourglass has just begun to run. */
export async function runningHourglass(server: string, seconds: number): Promise<Client> {
  const both = await gameAfter(server, "brain-train", 0, { hourglass: true, hourglass_seconds: seconds });
  while (!both.state.clock?.running) await play(both, 1);
  return both;
}
