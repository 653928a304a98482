import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";

export interface Speed {
  bytesASecond: number;
  roundTripMs: number;
}

const PACKET_BYTES = 1400;
const TICK_MS = 4;

/** What waits to go one way on one connection. A null is the end of the stream. */
interface Flow {
  to: Socket;
  packets: { bytes: Buffer | null; due: number }[];
}

/** One direction of a link. Its connections share its speed, and take turns by the packet. */
class Wire {
  private readonly flows: Flow[] = [];
  /** When the last packet sent will have gone through. */
  private freeAt = 0;
  private readonly timer = setInterval(() => this.deliver(), TICK_MS);

  constructor(private readonly speed: () => Speed) {}

  /** Nothing sets out before `notBefore`. */
  carry(from: Socket, to: Socket, notBefore: number): void {
    const flow: Flow = { to, packets: [] };
    const queue = (bytes: Buffer | null) =>
      flow.packets.push({ bytes, due: Math.max(performance.now(), notBefore) + this.speed().roundTripMs / 2 });
    this.flows.push(flow);
    from.on("data", (chunk) => {
      for (let at = 0; at < chunk.length; at += PACKET_BYTES) queue(chunk.subarray(at, at + PACKET_BYTES));
    });
    from.on("close", () => queue(null));
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private deliver(): void {
    const now = performance.now();
    while (this.freeAt <= now) {
      const at = this.flows.findIndex(({ packets }) => packets.length > 0 && packets[0].due <= now);
      if (at < 0) return;
      const [flow] = this.flows.splice(at, 1);
      const { bytes, due } = flow.packets.shift()!;
      if (!bytes) flow.to.end();
      if (!bytes || flow.to.destroyed) continue;
      flow.to.write(bytes);
      this.freeAt = Math.max(this.freeAt, due) + (1000 * bytes.length) / this.speed().bytesASecond;
      this.flows.push(flow);
    }
  }
}

/** A loopback proxy that is as slow as a poor network. Opening a connection costs a round trip, as in TCP. */
export class SlowLink {
  /** For each WebSocket so far, the bytes that the server has sent on it. */
  readonly sockets: { bytes: number }[] = [];
  private readonly up = new Wire(() => this.speed);
  private readonly down = new Wire(() => this.speed);
  private readonly ends: Socket[] = [];
  private readonly listener = createServer({ noDelay: true }, (near) => this.relay(near));

  private constructor(
    private readonly serverPort: number,
    public speed: Speed,
  ) {}

  static async to(serverPort: number, speed: Speed): Promise<SlowLink> {
    const link = new SlowLink(serverPort, speed);
    await once(link.listener.listen(0, "127.0.0.1"), "listening");
    return link;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.listener.address() as AddressInfo).port}/`;
  }

  close(): void {
    this.up.stop();
    this.down.stop();
    this.listener.close();
    for (const end of this.ends) end.destroy();
  }

  private relay(near: Socket): void {
    const far = connect({ host: "127.0.0.1", port: this.serverPort, noDelay: true });
    const connectedAt = performance.now() + this.speed.roundTripMs;
    this.ends.push(near, far);
    for (const end of [near, far]) end.on("error", () => end.destroy());
    this.up.carry(near, far, connectedAt);
    this.down.carry(far, near, connectedAt);
    near.once("data", (request) => {
      if (!/^upgrade: websocket/im.test(String(request))) return;
      const socket = { bytes: 0 };
      this.sockets.push(socket);
      far.on("data", (chunk) => (socket.bytes += chunk.length));
    });
  }
}
