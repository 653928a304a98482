const KEPT_MS = 60_000;

let early: WebSocket | undefined;

function newSocket(): WebSocket {
  const url = new URL("ws", location.href);
  url.protocol = url.protocol.replace("http", "ws");
  return new WebSocket(url.href);
}

/** Gets the handshake done while the rest of the client loads. A socket that nobody takes is closed. */
export function openEarlySocket(): void {
  early = newSocket();
  setTimeout(() => early?.close(), KEPT_MS);
}

/** A socket to the server, which may be open already. */
export function takeSocket(): WebSocket {
  const socket = early && early.readyState <= WebSocket.OPEN ? early : newSocket();
  early = undefined;
  return socket;
}
