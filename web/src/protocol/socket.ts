import { takeSocket } from "./early-socket";
import type { ClientMessage, ServerMessage } from "./messages";
import { Pieces } from "./pieces";
import type { Channel, ChannelListener } from "./transport";

// Together these leave a frozen server soon enough to be playing on another within ten seconds.
const PING_AFTER_QUIET_MS = 3000;
const ANSWER_WITHIN_MS = 4000;
/** Each missed deadline doubles the next, up to this, until an answer comes promptly again. */
const LONGEST_WAIT_MS = 32_000;
const PROMPT_MS = ANSWER_WITHIN_MS / 2;
const RETRY_AFTER_MS = [250, 500, 1000, 2000, 4000];

/** A WebSocket that notices when it has gone quiet, and comes back by itself. */
export class HealingSocket implements Channel {
  private socket: WebSocket | null = null;
  private failures = 0;
  private patienceMs = ANSWER_WITHIN_MS;
  private waitingSince = 0;
  private retry?: number;
  private deadline?: number;
  private heartbeat?: number;

  constructor(private readonly listener: ChannelListener) {
    window.addEventListener("online", this.wake);
    document.addEventListener("visibilitychange", this.wake);
    this.open();
  }

  send(message: ClientMessage): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify(message.type === "hello" ? { ...message, deflate: true } : message));
  }

  reopen(): void {
    this.discard();
    this.listener.dropped();
    this.open();
  }

  close(): void {
    window.removeEventListener("online", this.wake);
    document.removeEventListener("visibilitychange", this.wake);
    this.discard();
  }

  /** A phone that has slept does not wait for the next retry or heartbeat. */
  private readonly wake = () => {
    if (document.hidden) return;
    if (this.socket) this.ping();
    else this.reopen();
  };

  private open(): void {
    const pieces = new Pieces();
    this.socket = takeSocket();
    this.socket.binaryType = "arraybuffer";
    this.socket.onopen = () => this.listener.opened();
    this.socket.onclose = () => this.drop();
    this.socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
      this.noteAnswer();
      const text = pieces.add(typeof data === "string" ? data : new Uint8Array(data));
      if (text === null) this.awaitRest();
      else this.receive(JSON.parse(text));
    };
    this.expectAnswer();
    if (this.socket.readyState === WebSocket.OPEN) this.reportOpenSoon(this.socket);
  }

  /** Not at once, since the listener hears nothing before the constructor returns. */
  private reportOpenSoon(socket: WebSocket): void {
    queueMicrotask(() => this.socket === socket && this.listener.opened());
  }

  private noteAnswer(): void {
    if (this.deadline === undefined) return;
    if (performance.now() - this.waitingSince < PROMPT_MS) this.patienceMs = ANSWER_WITHIN_MS;
    clearTimeout(this.deadline);
    this.deadline = undefined;
  }

  /** Pings go on while a message is arriving, since the server drops a socket from which it hears nothing. */
  private awaitRest(): void {
    this.heartbeat ??= window.setTimeout(() => this.beat(), PING_AFTER_QUIET_MS);
  }

  private receive(message: ServerMessage): void {
    this.stopWaiting();
    this.heartbeat = window.setTimeout(() => this.beat(), PING_AFTER_QUIET_MS);
    if (message.type === "sync") this.failures = 0;
    this.listener.received(message);
  }

  private beat(): void {
    this.heartbeat = undefined;
    this.ping();
  }

  private ping(): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.send({ type: "ping" });
    this.expectAnswer();
  }

  private expectAnswer(): void {
    if (this.deadline !== undefined) return;
    this.waitingSince = performance.now();
    this.deadline = window.setTimeout(() => this.giveUp(), this.patienceMs);
  }

  private giveUp(): void {
    this.patienceMs = Math.min(2 * this.patienceMs, LONGEST_WAIT_MS);
    this.drop();
  }

  private stopWaiting(): void {
    clearTimeout(this.heartbeat);
    clearTimeout(this.deadline);
    this.heartbeat = undefined;
    this.deadline = undefined;
  }

  private drop(): void {
    this.discard();
    const delay = RETRY_AFTER_MS[Math.min(this.failures++, RETRY_AFTER_MS.length - 1)];
    this.retry = window.setTimeout(() => this.open(), delay * (0.75 + Math.random() / 2));
    this.listener.dropped();
  }

  private discard(): void {
    clearTimeout(this.retry);
    this.stopWaiting();
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = null;
  }
}
