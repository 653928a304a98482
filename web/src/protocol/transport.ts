import type { ClientMessage, ServerMessage } from "./messages";

export interface ChannelListener {
  /** Called for the first opening and after every drop. */
  opened(): void;
  received(message: ServerMessage): void;
  dropped(): void;
}

/** The messages of one table. Until it is closed, a channel that drops opens again by itself. */
export interface Channel {
  /** A message sent while the channel is down is lost. */
  send(message: ClientMessage): void;
  /** Drops the channel and opens it afresh. */
  reopen(): void;
  close(): void;
}

/** One call to a route of docs/protocol.md. */
export interface Call {
  method: "GET" | "POST" | "PUT" | "DELETE";
  /** With its query and no leading slash, as in `api/info`. */
  route: string;
  headers?: Record<string, string>;
  body?: BodyInit;
}

/** All that the client knows of where the engine runs. */
export interface Transport {
  /** False in the pocket edition, whose engine runs in this browser: no other device reaches it, and it cannot print. */
  readonly hasServer: boolean;
  /** Tells the listener nothing before it returns. */
  openChannel(listener: ChannelListener): Channel;
  /** Resolves to the answer, a refusal too, and rejects if there is none. */
  call(call: Call): Promise<Response>;
  /** An address from which a link can download the file that a route answers with. */
  fileUrl(route: string): Promise<string>;
}

let current: Transport | undefined;

/** Called once, before anything is drawn. */
export function setTransport(chosen: Transport): void {
  current = chosen;
}

export function transport(): Transport {
  if (!current) throw new Error("No transport is set.");
  return current;
}

/** Whether to offer what needs a server: other devices, links, QR codes, sharing by code and printing. */
export function hasServer(): boolean {
  return current?.hasServer ?? true;
}
