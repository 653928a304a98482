import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { vi } from "vitest";
import WebSocket from "ws";
import type { Refusal } from "../../../web/src/protocol/messages";
import { HealingSocket } from "../../../web/src/protocol/socket";
import { newId, Screen } from "./screen";

/** Refusals after which a command may or may not be stored, and is sent again under its id. */
const TRY_AGAIN = ["storage_failed", "shutting_down", "server_busy", "too_fast"];

/** As in a browser, a failure only closes it. */
class BrowserSocket extends WebSocket {
  constructor(url: string) {
    super(url);
    this.on("error", () => undefined);
  }
}

const page = Object.assign(new EventTarget(), { setTimeout });
setMaxListeners(0, page);

/** Tells the players that the network is back, so that they do not wait for their next retry. */
export function wakePlayers(): void {
  page.dispatchEvent(new Event("online"));
}

/** A screen on the web client's own socket, with its time-outs. All players of a test share one server address. */
export class Player extends Screen {
  private readonly unanswered = new Map<string, object>();
  private readonly socket: HealingSocket;
  private online = false;

  constructor(server: string, code: string, tokens: string[] = []) {
    super(code, tokens);
    vi.stubGlobal("window", page).stubGlobal("document", page).stubGlobal("WebSocket", BrowserSocket);
    vi.stubGlobal("location", { href: server });
    this.socket = new HealingSocket({
      opened: () => this.socket.send(this.hello),
      dropped: () => (this.online = false),
      received: (message) => {
        if (message.type === "sync" && !this.online) this.resend();
        this.receive(message);
      },
    });
  }

  async send(command: object, id = newId()): Promise<Refusal | null> {
    this.unanswered.set(id, { ...command, id });
    if (this.online) this.socket.send({ ...command, id });
    const refusal = await this.replyTo(id);
    this.unanswered.delete(id);
    if (!refusal || !TRY_AGAIN.includes(refusal.code)) return refusal;
    await sleep(200);
    return this.send(command, id);
  }

  close(): void {
    this.socket.close();
    this.online = false;
    this.fail("The player has left");
  }

  private resend(): void {
    this.online = true;
    for (const command of this.unanswered.values()) this.socket.send(command);
  }
}
