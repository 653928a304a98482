import type { Answer, Delivery, RouteCall } from "../messages";
import type { Lexicons } from "./lexicons";
import type { Runner } from "./runner";

interface Connection {
  tab: string;
  channel: number;
  /** The option `language` of its table, as last sent. */
  language?: string;
}

export interface SwitchboardListener {
  deliver(tab: string, delivery: Delivery): void;
  useChanged(inUse: boolean): void;
}

/** Joins the tabs' channels and calls to the engine's, which are numbered across all tabs. */
export class Switchboard {
  private readonly connections = new Map<number, Connection>();
  private readonly calls = new Map<number, (answer: Answer) => void>();
  private lastNumber = 0;

  constructor(
    private readonly runner: Pick<Runner, "call">,
    private readonly lexicons: Pick<Lexicons, "lacks" | "load">,
    private readonly listener: SwitchboardListener,
  ) {}

  open(tab: string, channel: number): void {
    const number = this.nextNumber();
    this.connections.set(number, { tab, channel });
    this.runner.call((pocket) => pocket.open(number));
    this.listener.useChanged(true);
  }

  receive(tab: string, channel: number, text: string): void {
    for (const number of this.numbersOf(tab, channel)) void this.pass(number, text);
  }

  /** Without a channel, all of the tab's. */
  close(tab: string, channel?: number): void {
    for (const number of this.numbersOf(tab, channel)) {
      this.forget(number);
      this.runner.call((pocket) => pocket.close(number));
    }
  }

  request({ method, target, authorization, body }: RouteCall): Promise<Answer> {
    return new Promise((answer) => {
      const number = this.nextNumber();
      this.calls.set(number, answer);
      this.runner.call((pocket) => pocket.request(number, method, target, authorization, body));
    });
  }

  // The engine calls these three.

  send(number: number, text: string): void {
    const connection = this.connections.get(number);
    if (!connection) return;
    const { table } = JSON.parse(text);
    if (table) connection.language = table.options?.language;
    this.listener.deliver(connection.tab, { type: "message", channel: connection.channel, text });
  }

  closed(number: number): void {
    const connection = this.connections.get(number);
    if (!connection) return;
    this.forget(number);
    this.listener.deliver(connection.tab, { type: "closed", channel: connection.channel });
  }

  respond(number: number, answer: Answer): void {
    this.calls.get(number)?.(answer);
    this.calls.delete(number);
  }

  /** The engine can wait for a lexicon anywhere but in `start`, so that command waits here. */
  private async pass(number: number, text: string): Promise<void> {
    const connection = this.connections.get(number)!;
    const { type, id } = JSON.parse(text);
    // The host may choose another language meanwhile.
    while (type === "start" && connection.language && this.lexicons.lacks(connection.language)) {
      if (await this.lexicons.load(connection.language)) continue;
      const refusal = { code: "lexicon_missing", values: {} };
      return this.send(number, JSON.stringify({ type: "reply", id, ok: false, error: refusal }));
    }
    if (this.connections.has(number)) this.runner.call((pocket) => pocket.receive(number, text));
  }

  private numbersOf(tab: string, channel?: number): number[] {
    const matches = (connection: Connection) =>
      connection.tab === tab && (channel === undefined || connection.channel === channel);
    return [...this.connections].filter(([, connection]) => matches(connection)).map(([number]) => number);
  }

  private forget(number: number): void {
    this.connections.delete(number);
    if (this.connections.size === 0) this.listener.useChanged(false);
  }

  private nextNumber(): number {
    this.lastNumber += 1;
    return this.lastNumber;
  }
}
