import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { BUILT } from "./build";

const FOLDER = "/some/games/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** The plainest web host, on loopback, with the site in a folder. */
export class StaticHost {
  /** Answers in the host's place if it returns true. */
  intercept?: (path: string, file: Buffer, response: ServerResponse) => unknown;
  url = "";

  private readonly server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url!, this.url);
    const path = pathname.slice(FOLDER.length) || "index.html";
    const file = await readFile(join(BUILT, "pocket", path)).catch(() => null);
    if (!file || !pathname.startsWith(FOLDER)) return void response.writeHead(404).end();
    response.setHeader("Content-Type", TYPES[extname(path)] ?? "application/octet-stream");
    if (!this.intercept?.(path, file, response)) response.end(file);
  });

  async start(): Promise<void> {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${FOLDER}`;
  }

  stop(): void {
    this.server.close();
    this.server.closeAllConnections();
  }
}
