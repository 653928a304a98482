import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const BINARY = resolve(process.env.RAILHEAD_BIN || "build/railhead");

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

export async function endProcess(child: ChildProcess, signal: NodeJS.Signals): Promise<void> {
  if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
  child.kill(signal);
  await once(child, "exit");
}

/** The real binary on loopback, with a data folder of its own. */
export class Server {
  ownerKey = "";
  private process!: ChildProcess;
  private readonly data = mkdtempSync(join(tmpdir(), "railhead-test-"));

  private constructor(readonly port: number) {}

  static async start(flags: string[] = []): Promise<Server> {
    const server = new Server(await freePort());
    await server.run(flags);
    return server;
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}/`;
  }

  /** Stops the server as a power cut would. */
  kill(): Promise<void> {
    return endProcess(this.process, "SIGKILL");
  }

  async restart(flags: string[] = []): Promise<void> {
    await this.kill();
    await this.run(flags);
  }

  async dispose(): Promise<void> {
    await this.kill();
    rmSync(this.data, { recursive: true, force: true });
  }

  private run(flags: string[]): Promise<void> {
    const web = process.env.RAILHEAD_WEB ? ["--web", process.env.RAILHEAD_WEB] : [];
    const place = ["--host", "127.0.0.1", "--port", String(this.port), "--data", this.data];
    const pace = flags.includes("--bot-pace") ? [] : ["--bot-pace", "0"];
    this.process = spawn(BINARY, ["serve", ...place, ...pace, ...web, ...flags]);

    return new Promise((ready, failed) => {
      let output = "";
      this.process.on("error", failed);
      this.process.on("exit", () => failed(new Error(`The server stopped:\n${output}`)));
      this.process.stderr!.on("data", (chunk) => (output += chunk));
      this.process.stdout!.on("data", (chunk) => {
        output += chunk;
        const key = /#\/owner\/([\w-]+)\s/.exec(output)?.[1];
        if (!key) return;
        this.ownerKey = key;
        ready();
      });
    });
  }
}
