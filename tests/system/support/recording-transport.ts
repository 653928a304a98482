import WebSocket from "ws";
import type { Call, Transport } from "../../../web/src/protocol/transport";

/** By method and route: the definition of the answer, and of the request if that is a described one. */
const ROUTES: [call: RegExp, answer: string, request?: string][] = [
  [/^GET api\/info$/, "ServerInfo"],
  [/^POST api\/tables$/, "MadeTable", "NewTable"],
  [/^POST api\/replays\/known$/, "ReplayIds", "ReplayIds"],
  [/^GET api\/replays\/[^/]+$/, "Replay"],
  [/^POST api\/replays$/, "Replay"],
  [/^POST api\/history$/, "History", "HistoryRequest"],
  [/^GET api\/owner\/tables$/, "OwnedTables"],
  [/^GET api\/host$/, "HostStatus"],
  [/^(GET|PUT) api\/locker/, "Locker"],
  [/^POST api\/workshop\/check/, "Checked"],
  [/^POST api\/workshop\/simulate/, "Simulated"],
  [/^GET api\/workshop\/queue/, "QueuePlace"],
  [/^GET api\/print.*format=contents/, "KitContents"],
  [/^GET api\/print.*format=svg/, "KitPages"],
  [/^GET api\/creations/, "SharedCreation"],
  [/^(POST|PUT|DELETE) api\/creations/, "Coded"],
];

/** Carries the web client's traffic to a server, and keeps all of it under the name of its definition in the schema. */
export class RecordingTransport implements Transport {
  readonly hasServer = true;
  readonly traffic: { definition: string; value: unknown }[] = [];

  constructor(private readonly server: string) {}

  openChannel: Transport["openChannel"] = (listener) => {
    const socket = new WebSocket(`${this.server.replace(/^http/, "ws")}ws`);
    socket.on("open", () => listener.opened());
    socket.on("message", (data) => listener.received(this.record("ServerMessage", String(data))));
    return {
      send: (message) => socket.send(JSON.stringify(this.record("ClientMessage", JSON.stringify(message)))),
      reopen: () => socket.terminate(),
      close: () => socket.terminate(),
    };
  };

  async call({ route, ...init }: Call): Promise<Response> {
    const [, answer, request] = ROUTES.find(([pattern]) => pattern.test(`${init.method} ${route}`))!;
    if (request) this.record(request, String(init.body));
    const response = await fetch(this.server + route, init);
    this.record(response.ok ? answer : "Failure", await response.clone().text());
    return response;
  }

  async fileUrl(route: string): Promise<string> {
    return this.server + route;
  }

  private record(definition: string, json: string) {
    const value = JSON.parse(json);
    this.traffic.push({ definition, value });
    return value;
  }
}
