import { rmSync } from "node:fs";
import { Server } from "../../tests/browser/support/server";
import { Client } from "../../tests/system/support/client";
import type { Caller } from "../../tests/system/support/http";
import { play } from "../../tests/system/support/moves";
import { dataMib } from "../process";
import { SEATS, several, type Contender } from "./contender";
import { TotemsTable } from "./totems-table";

/** Fifty tables to an address stay within the server's limits. */
const callerOf = (table: number): Caller => ({ localAddress: `127.0.0.${2 + Math.floor(table / 50)}` });

/** A server that does not outlive the benchmark. */
export async function prepareServer(binary?: string): Promise<Server> {
  const server = await Server.prepare(binary);
  process.on("exit", () => {
    void server.kill();
    rmSync(server.data, { recursive: true, force: true });
  });
  return server;
}

/** One connection with all four seats of a game that has just begun. */
export async function beginTotems(server: Server, table: number): Promise<Client> {
  const [all] = await Client.party(server.url, "totems", ["Seat 0"], callerOf(table));
  for (const seat of SEATS.slice(1)) await all.join(`Seat ${seat}`);
  await all.do("start");
  return all;
}

/** A table whose game is already `moves` old. */
async function seatTable(server: Server, table: number, moves: number): Promise<TotemsTable> {
  const all = await beginTotems(server, table);
  await play(all, moves);
  const host = all.state.you[0].member;
  return TotemsTable.join(server.url, all.code, all.tokens, host, callerOf(table)).finally(() => all.close());
}

export interface Railhead extends Contender {
  server: Server;
  tables: TotemsTable[];
  emptyMib: number;
}

/** The games' ages are spread evenly up to `gameMoves`, so that some end and start again in every round. */
export async function startRailhead(tables: number, gameMoves: number, flags: string[] = []): Promise<Railhead> {
  const server = await prepareServer();
  await server.run(["--bot-pace", "1", ...flags]);
  return {
    server,
    pid: server.pid,
    emptyMib: dataMib(server.pid),
    tables: await several(tables, (table) => seatTable(server, table, (table * 97) % gameMoves), 125),
    stop: () => server.dispose(),
  };
}

/** A paused game of four strong bots, and the host who watches it. */
export async function seatBots(server: Server, table: number, game = "totems", options = {}): Promise<Client> {
  const [host] = await Client.party(server.url, game, ["Host"], callerOf(table));
  await host.do("sit", { member: host.state.you[0].member, playing: false });
  for (let bots = 0; bots < SEATS.length; bots++) await host.do("add_bot", { level: "strong" });
  await host.do("set_options", { options });
  await host.do("start");
  await host.do("pause");
  return host;
}
