import { once } from "node:events";
import WebSocket from "ws";
import type { Refusal } from "../../../web/src/protocol/messages";
import { createTable, type Caller } from "./http";
import { newId, Screen } from "./screen";

export async function openSocket(url: string, caller: Caller = {}): Promise<WebSocket> {
  const socket = new WebSocket(url.replace(/^http/, "ws"), caller);
  await once(socket, "open");
  return socket;
}

/** A screen on one plain socket. When that closes, whatever waits on it rejects with the server's last error. */
export class Client extends Screen {
  private constructor(
    readonly socket: WebSocket,
    code: string,
    tokens: string[],
  ) {
    super(code, tokens);
    let why = "";
    socket.on("message", (data) => {
      const message = JSON.parse(String(data));
      if (message.type === "error") why = message.error.code;
      this.receive(message);
    });
    socket.on("error", (error) => (why ||= error.message));
    socket.on("close", (status) => this.fail(why || `closed with ${status}`));
  }

  static async open(server: string, code: string, tokens: string[] = [], caller?: Caller): Promise<Client> {
    const client = new Client(await openSocket(`${server}ws`, caller), code, [...tokens]);
    client.socket.send(JSON.stringify(client.hello));
    await client.until(() => client.state.table);
    return client;
  }

  /** A new table, with a client for each name. The first is the host's. */
  static async party(server: string, game: string, names: string[], caller?: Caller): Promise<Client[]> {
    const code = await createTable(server, game, caller);
    const clients = [];
    for (const name of names) {
      const client = await Client.open(server, code, [], caller);
      await client.join(name);
      clients.push(client);
    }
    return clients;
  }

  send(command: object, id = newId()): Promise<Refusal | null> {
    this.socket.send(JSON.stringify({ ...command, id }));
    return this.replyTo(id);
  }

  /** The same device on a new connection. */
  reopen(server: string): Promise<Client> {
    return Client.open(server, this.code, this.tokens);
  }

  close(): void {
    this.socket.terminate();
  }
}
