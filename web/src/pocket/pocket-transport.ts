import { Refused } from "../protocol/api";
import type { Call, Channel, ChannelListener, Transport } from "../protocol/transport";
import type { EngineLink } from "./engine-link";
import type { Answer, Delivery, RouteCall } from "./messages";

const REOPEN_AFTER_MS = 500;
/** A call that has outlived this many engines may be what ends them. */
const MOST_TRIES = 2;

interface Line {
  listener: ChannelListener;
  /** Its number at the present engine, while it is open there. */
  channel?: number;
}

interface PendingCall {
  route: RouteCall;
  tries: number;
  resolve(answer: Answer): void;
  reject(error: Error): void;
}

async function contentsOf(body: BodyInit | undefined): Promise<string | Uint8Array> {
  if (body === undefined || typeof body === "string") return body ?? "";
  return new Uint8Array(await new Response(body).arrayBuffer());
}

/** The engine in this browser. When another tab takes it over, channels open again and calls are repeated there. */
export class PocketTransport implements Transport {
  readonly hasServer = false;
  private readonly lines = new Set<Line>();
  private readonly calls = new Map<number, PendingCall>();
  private lastNumber = 0;
  /** The engine's run, while one is ready. */
  private run: string | null = null;

  constructor(private readonly link: Pick<EngineLink, "status" | "failed" | "order" | "onDelivery">) {
    link.onDelivery = (delivery) => this.receive(delivery);
    link.status.subscribe(() => this.followEngine());
    link.failed.subscribe(() => this.calls.forEach((_, call) => this.abandon(call)));
  }

  openChannel(listener: ChannelListener): Channel {
    const line: Line = { listener };
    this.lines.add(line);
    queueMicrotask(() => this.connect(line));
    return {
      send: (message) => {
        if (line.channel) this.link.order({ type: "send", channel: line.channel, text: JSON.stringify(message) });
      },
      reopen: () => {
        this.drop(line);
        queueMicrotask(() => this.connect(line));
      },
      close: () => {
        this.lines.delete(line);
        this.disconnect(line);
      },
    };
  }

  async call({ method, route, headers, body }: Call): Promise<Response> {
    const authorization = headers?.Authorization ?? "";
    const answer = await this.ask({ method, target: `/${route}`, authorization, body: await contentsOf(body) });
    return new Response(answer.body, { status: answer.status, headers: { "Content-Type": answer.type } });
  }

  async fileUrl(route: string): Promise<string> {
    const response = await this.call({ method: "GET", route });
    if (!response.ok) throw new Refused((await response.json()).error);
    return URL.createObjectURL(await response.blob());
  }

  private ask(route: RouteCall): Promise<Answer> {
    return new Promise((resolve, reject) => {
      const call = this.nextNumber();
      this.calls.set(call, { route, tries: 0, resolve, reject });
      if (this.run) this.sendCall(call);
      else if (this.link.failed.value) this.abandon(call);
    });
  }

  private sendCall(call: number): void {
    const pending = this.calls.get(call)!;
    if (pending.tries === MOST_TRIES) return this.abandon(call);
    pending.tries += 1;
    this.link.order({ type: "call", call, route: pending.route });
  }

  private abandon(call: number): void {
    this.calls.get(call)!.reject(new Error("The engine does not answer."));
    this.calls.delete(call);
  }

  private followEngine(): void {
    const status = this.link.status.value;
    const run = status?.ready ? status.run : null;
    if (run === this.run) return;
    this.run = run;
    for (const line of this.lines) {
      if (line.channel) this.drop(line);
      this.connect(line);
    }
    if (run) this.calls.forEach((_, call) => this.sendCall(call));
  }

  private connect(line: Line): void {
    if (!this.run || line.channel || !this.lines.has(line)) return;
    line.channel = this.nextNumber();
    this.link.order({ type: "open", channel: line.channel });
    line.listener.opened();
  }

  private disconnect(line: Line): void {
    if (line.channel) this.link.order({ type: "close", channel: line.channel });
    line.channel = undefined;
  }

  private drop(line: Line): void {
    this.disconnect(line);
    line.listener.dropped();
  }

  private receive(delivery: Delivery): void {
    if (delivery.type === "answer") {
      this.calls.get(delivery.call)?.resolve(delivery.answer);
      this.calls.delete(delivery.call);
      return;
    }
    const line = [...this.lines].find(({ channel }) => channel === delivery.channel);
    if (!line) return;
    if (delivery.type === "message") return line.listener.received(JSON.parse(delivery.text));
    this.drop(line);
    setTimeout(() => this.connect(line), REOPEN_AFTER_MS);
  }

  private nextNumber(): number {
    this.lastNumber += 1;
    return this.lastNumber;
  }
}
