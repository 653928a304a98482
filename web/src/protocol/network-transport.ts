import { HealingSocket } from "./socket";
import type { Transport } from "./transport";

/** The server that served this page, by WebSocket and HTTP. */
export const networkTransport: Transport = {
  hasServer: true,
  openChannel: (listener) => new HealingSocket(listener),
  call: ({ route, ...init }) => fetch(route, init),
  fileUrl: async (route) => route,
};
