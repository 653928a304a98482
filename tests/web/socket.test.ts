import { deflateRawSync } from "node:zlib";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { openEarlySocket } from "../../web/src/protocol/early-socket";
import { HealingSocket } from "../../web/src/protocol/socket";

let sockets: FakeSocket[];

class FakeSocket {
  static readonly OPEN = 1;
  readyState = 0;
  readonly sent: { type: string }[] = [];
  readonly madeAt = performance.now();
  closedAt?: number;
  onopen?: () => void;
  onmessage?: (event: { data: string | ArrayBuffer }) => void;

  constructor() {
    sockets.push(this);
  }

  send(text: string): void {
    this.sent.push(JSON.parse(text));
  }

  close(): void {
    this.readyState = 3;
    this.closedAt = performance.now();
  }

  open(): void {
    this.readyState = FakeSocket.OPEN;
    this.onopen?.();
  }

  hear(data: string | ArrayBuffer): void {
    this.onmessage?.({ data });
  }
}

function listen() {
  const listener = { opened: vi.fn(), received: vi.fn(), dropped: vi.fn() };
  return { ...listener, channel: new HealingSocket(listener) };
}

/** The message as the server would send it, in pieces of one byte. */
function piecesOf(message: object): ArrayBuffer[] {
  const bytes = [...deflateRawSync(JSON.stringify(message))];
  return bytes.map((byte, at) => new Uint8Array([at < bytes.length - 1 ? 1 : 0, byte]).buffer);
}

function waitForNextSocket(): FakeSocket {
  const before = sockets.length;
  while (sockets.length === before) vi.advanceTimersToNextTimer();
  return sockets[before];
}

const secondsLived = ({ madeAt, closedAt }: FakeSocket) => Math.round((closedAt! - madeAt) / 1000);
const SYNC = { type: "sync", name: "Дикий Запад" };

beforeEach(() => {
  sockets = [];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("location", { href: "http://railhead.test/" });
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("window", Object.assign(new EventTarget(), { setTimeout }));
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a message whose pieces take minutes is waited for, and the server keeps hearing from the client", () => {
  const { received, dropped } = listen();
  const pieces = piecesOf(SYNC);
  sockets[0].open();
  for (const piece of pieces) {
    vi.advanceTimersByTime(2000);
    sockets[0].hear(piece);
  }
  expect(received.mock.calls).toEqual([[SYNC]]);
  expect(dropped).not.toHaveBeenCalled();
  expect(sockets[0].sent.length).toBeGreaterThan(pieces.length / 3);
});

test("a message that stops halfway is given up, and spoils nothing on the next socket", () => {
  const { received } = listen();
  sockets[0].open();
  sockets[0].hear(piecesOf(SYNC)[0]);
  const next = waitForNextSocket();
  next.open();
  for (const piece of piecesOf(SYNC)) next.hear(piece);
  expect(secondsLived(sockets[0])).toBe(7);
  expect(received.mock.calls).toEqual([[SYNC]]);
});

test("each missed deadline doubles the next, up to a limit", () => {
  listen();
  for (let tries = 0; tries < 5; tries++) waitForNextSocket();
  expect(sockets.slice(0, 5).map(secondsLived)).toEqual([4, 8, 16, 32, 32]);
});

test.each([
  { answerAfter: 5, livesFor: 5 + 3 + 8 },
  { answerAfter: 1, livesFor: 1 + 3 + 4 },
])("the deadline is short again only after a prompt answer: $answerAfter s", ({ answerAfter, livesFor }) => {
  listen();
  const second = waitForNextSocket();
  second.open();
  vi.advanceTimersByTime(1000 * answerAfter);
  second.hear(JSON.stringify(SYNC));
  waitForNextSocket();
  expect(secondsLived(second)).toBe(livesFor);
});

test("a socket that was opened early is used, and reported once the constructor has returned", async () => {
  openEarlySocket();
  sockets[0].open();
  const { opened } = listen();
  expect(opened).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(0);
  expect(opened).toHaveBeenCalledOnce();
  expect(sockets).toHaveLength(1);
});

test("an early socket that nobody takes is closed, and is not used after that", () => {
  openEarlySocket();
  vi.runAllTimers();
  listen();
  expect(sockets.map(({ readyState }) => readyState)).toEqual([3, 0]);
});
