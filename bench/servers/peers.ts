// The peers are driven through their wire formats, so that their client libraries add nothing to their latency.
import { spawn } from "node:child_process";
import { once } from "node:events";
import WebSocket from "ws";
import { endProcess } from "../../tests/browser/support/server";
import { requestJson } from "../../tests/system/support/http";
import { SEATS, several, type BenchTable, type Contender } from "./contender";

export const PEER_ENVIRONMENT = { NODE_ENV: "production" };

type Seating = (host: string, table: number) => Promise<BenchTable>;

async function startPeer(script: string, seat: Seating, tables: number, view: string): Promise<Contender> {
  const child = spawn(process.execPath, [`bench/peers/${script}`, view], { env: PEER_ENVIRONMENT });
  process.on("exit", () => child.kill("SIGKILL"));
  child.stderr.pipe(process.stderr);
  const [port] = await once(child.stdout, "data");
  return {
    pid: child.pid!,
    tables: await several(tables, (table) => seat(`127.0.0.1:${Number(port)}`, table)),
    stop: () => endProcess(child, "SIGKILL"),
  };
}

function arrival(socket: WebSocket, start: Buffer): Promise<void> {
  return new Promise((arrived) => {
    socket.on("message", function look(data: Buffer) {
      if (!data.subarray(0, start.length).equals(start)) return;
      socket.off("message", look);
      arrived();
    });
  });
}

/** The seats roll in turn, and each is then sent a message that begins with `update`. */
function toyTable(sockets: WebSocket[], update: Buffer, roll: (turn: number) => string | Buffer): BenchTable {
  let turn = 0;
  for (const socket of sockets) socket.on("error", () => socket.terminate());
  return {
    async act() {
      sockets[turn % sockets.length].send(roll(turn++));
      await Promise.all(sockets.map((socket) => arrival(socket, update)));
      return true;
    },
  };
}

/** In Socket.IO, 0 opens, 2 and 3 are ping and pong, 40 enters a namespace and 42 is an event. */
const seatBoardgameIo: Seating = async (host, table) => {
  const match = `match-${table}`;
  const event = (...items: unknown[]) => `42/toy,${JSON.stringify(items)}`;
  const sockets = [];
  for (const seat of SEATS) {
    const socket = new WebSocket(`ws://${host}/socket.io/?EIO=4&transport=websocket`);
    socket.on("message", (data: Buffer) => data.length === 1 && socket.send("3"));
    await arrival(socket, Buffer.from("0"));
    socket.send("40/toy,");
    await arrival(socket, Buffer.from("40"));
    socket.send(event("sync", match, String(seat), null, SEATS.length));
    await arrival(socket, Buffer.from('42/toy,["sync"'));
    sockets.push(socket);
  }
  return toyTable(sockets, Buffer.from('42/toy,["update"'), (turn) => {
    const playerID = String(turn % SEATS.length);
    return event("update", { type: "MAKE_MOVE", payload: { type: "roll", args: [], playerID } }, turn, match, playerID);
  });
};

const seatColyseus: Seating = async (host) => {
  const JOIN_ROOM = Buffer.from([10]);
  const roomData = (type: string) => Buffer.from([13, 0xa0 + type.length, ...Buffer.from(type)]);
  const sockets = [];
  let way = "create/toy";
  while (sockets.length < SEATS.length) {
    type Reservation = { room: { processId: string; roomId: string }; sessionId: string };
    const { room, sessionId } = await requestJson<Reservation>(`http://${host}/matchmake/${way}`, {});
    way = `joinById/${room.roomId}`;
    const socket = new WebSocket(`ws://${host}/${room.processId}/${room.roomId}?sessionId=${sessionId}`);
    await arrival(socket, JOIN_ROOM);
    socket.send(JOIN_ROOM);
    sockets.push(socket);
  }
  return toyTable(sockets, roomData("update"), () => roomData("roll"));
};

export const startBoardgameIo = (tables: number, view: string): Promise<Contender> =>
  startPeer("boardgameio.mjs", seatBoardgameIo, tables, view);

export const startColyseus = (tables: number, view: string): Promise<Contender> =>
  startPeer("colyseus.mjs", seatColyseus, tables, view);
