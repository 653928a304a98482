import { randomBytes } from "node:crypto";
import { on, once } from "node:events";
import WebSocket from "ws";
import type {
  TotemsAction,
  TotemsEvent,
  TotemsOptions,
  TotemsSeatView,
  TotemsSetup,
  TotemsView,
} from "../../../web/src/generated/protocol";
import type { Table } from "../../../web/src/protocol/messages";
import type { Phone } from "./phone";

/** A game of Totems with every hand face up. */
export interface Position {
  setup: TotemsSetup;
  view: TotemsView;
  seats: Record<number, TotemsSeatView>;
  /** Those of the latest step. */
  events: TotemsEvent[];
}

const HOST = 0;
/** The server takes a burst of 200 messages from a connection. */
const COMMANDS_A_CONNECTION = 150;

/** Ends on a turntable or a reward square where it can, and plays no card, so that chances to turn a table abound. */
function nextAction({ setup, view }: Position, { can, discards }: TotemsSeatView): TotemsAction {
  if (can.includes("roll")) return { type: "roll" };
  if (can.includes("allow")) return { type: "allow" };
  if (can.includes("discard")) return { type: "discard", card: discards[0] };
  const tables = setup.turntables.flatMap(({ lanes }) => lanes.flat());
  const ends = view.moves!.map(({ path }) => path.at(-1)!);
  const reward = ends.find((space) => setup.spaces[space].kind === "reward");
  return { type: "move", to: ends.find((space) => tables.includes(space)) ?? reward ?? ends[0] };
}

/**
 * The dice are live, so a test cannot set a position up. A rehearsal plays every seat through the protocol, game after
 * game, until the position turns up, and then hands the seats to browsers by their links.
 */
export class Rehearsal {
  private readonly tokens: string[] = [];
  private readonly state = { events: [] as TotemsEvent[] } as Position & { table: Table; prompt: number };
  private socket?: WebSocket;
  private inbox!: AsyncIterableIterator<Buffer[]>;
  private sent = 0;

  private constructor(
    private readonly url: string,
    readonly code: string,
    readonly names: string[],
  ) {}

  static async start(url: string, names: string[]): Promise<Rehearsal> {
    const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: '{"game":"totems"}' };
    const { code } = await (await fetch(`${url}api/tables`, request)).json();
    const rehearsal = new Rehearsal(url, code, names);
    await rehearsal.takeSeats();
    for (const name of names) {
      const token = randomBytes(16).toString("hex");
      await rehearsal.send({ type: "join", name, token });
      rehearsal.tokens.push(token);
    }
    return rehearsal;
  }

  /** Takes every seat back from the browsers, and plays on until `wanted` holds. */
  async playUntil(wanted: (position: Position & { table: Table }) => unknown): Promise<Position> {
    await this.takeSeats();
    const { state } = this;
    for (;;) {
      if (this.sent > COMMANDS_A_CONNECTION) await this.takeSeats();
      if (state.table.stage !== "playing") await this.sendAsHost({ type: "start" });
      if (wanted(state)) return { ...state };
      await this.step();
    }
  }

  /** Takes one step for whichever seat is awaited, which no browser may hold. */
  async step(action?: TotemsAction): Promise<Position> {
    const { state } = this;
    const [seat, own] = Object.entries(state.seats).find(([, { can }]) => can.length > 0)!;
    await this.send({
      type: "act",
      seat: Number(seat),
      prompt: state.prompt,
      action: action ?? nextAction(state, own),
    });
    return { ...state };
  }

  /** Abandons the game and starts another. */
  async startAgain(options: Partial<TotemsOptions>): Promise<void> {
    await this.sendAsHost({ type: "end_game" });
    await this.sendAsHost({ type: "set_options", options });
    await this.sendAsHost({ type: "start" });
  }

  /** Moves seats to a browser, which must hold no others. */
  async handOver(phone: Phone, ...seats: number[]): Promise<void> {
    for (const seat of seats) {
      await phone.open(`#/t/${this.code}/${this.tokens[seat]}`);
      await phone.page.waitForURL(`**/${this.code}`);
    }
    // A winning move walks by itself, so on a busy machine the board may have come and gone.
    await phone.page.locator(".tt-drawing, .tt-summary").waitFor();
  }

  leave(): void {
    this.socket?.terminate();
  }

  private async takeSeats(): Promise<void> {
    const old = this.socket;
    this.socket = new WebSocket(`${this.url.replace("http", "ws")}ws`).on("error", () => undefined);
    this.inbox = on(this.socket, "message");
    this.sent = 0;
    await once(this.socket, "open");
    this.socket.send(JSON.stringify({ type: "hello", protocol: 1, table: this.code, tokens: this.tokens }));
    await this.receive();
    old?.terminate();
  }

  private async receive() {
    const message = JSON.parse(String((await this.inbox.next()).value[0]));
    if (message.error && message.error.code !== "stale") throw new Error(`Refused: ${JSON.stringify(message.error)}`);
    Object.assign(this.state, message);
    return message;
  }

  private sendAsHost(command: object): Promise<void> {
    return this.send({ ...command, by: this.state.table.members[HOST].id });
  }

  private async send(command: object): Promise<void> {
    this.sent += 1;
    const id = randomBytes(8).toString("hex");
    this.socket!.send(JSON.stringify({ ...command, id }));
    while ((await this.receive()).id !== id);
  }
}
