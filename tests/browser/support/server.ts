import { spawn, type ChildProcess, type ChildProcessWithoutNullStreams } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const BINARY = resolve(process.env.RAILHEAD_BIN || "build/railhead");

/** Without the variables that stand for flags, which might name a real data folder or database. */
export const ENVIRONMENT = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !name.startsWith("RAILHEAD_") || name === "RAILHEAD_SHARE"),
);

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
  /** All that it has printed since it last started. */
  output = "";
  readonly data = mkdtempSync(join(tmpdir(), "railhead-test-"));
  private process?: ChildProcess;

  protected constructor(
    readonly port: number,
    private readonly binary = BINARY,
  ) {}

  /** A server that is not running yet, so that its data folder can be filled first. */
  static async prepare(binary = BINARY): Promise<Server> {
    return new Server(await freePort(), binary);
  }

  static async start(flags: string[] = []): Promise<Server> {
    const server = await Server.prepare();
    await server.run(flags);
    return server;
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}/`;
  }

  get pid(): number {
    return this.process!.pid!;
  }

  get database(): string {
    return join(this.data, "railhead.db");
  }

  /** Stops the server as a power cut would. */
  async kill(): Promise<void> {
    if (this.process) await endProcess(this.process, "SIGKILL");
  }

  /** Asks the server to stop, and resolves to its exit code. */
  async stop(): Promise<number | null> {
    await endProcess(this.process!, "SIGTERM");
    return this.process!.exitCode;
  }

  async restart(flags: string[] = []): Promise<void> {
    await this.kill();
    await this.run(flags);
  }

  async dispose(): Promise<void> {
    await this.kill();
    rmSync(this.data, { recursive: true, force: true });
  }

  protected launch(flags: string[]): ChildProcessWithoutNullStreams {
    // Another build has its own client and content.
    const isOurs = this.binary === BINARY;
    const env = isOurs ? ENVIRONMENT : { ...ENVIRONMENT, RAILHEAD_SHARE: undefined };
    const web = isOurs && process.env.RAILHEAD_WEB ? ["--web", process.env.RAILHEAD_WEB] : [];
    const place = ["--host", "127.0.0.1", "--port", String(this.port)];
    const data = flags.includes("--db") ? [] : ["--data", this.data];
    const pace = flags.includes("--bot-pace") ? [] : ["--bot-pace", "0"];
    return spawn(this.binary, ["serve", ...place, ...data, ...pace, ...web, ...flags], { env });
  }

  run(flags: string[] = []): Promise<void> {
    const child = this.launch(flags);
    this.process = child;
    this.output = "";

    return new Promise((ready, failed) => {
      child.on("error", failed);
      child.on("close", () => failed(new Error(`The server stopped:\n${this.output}`)));
      child.stderr.on("data", (chunk) => (this.output += chunk));
      child.stdout.on("data", (chunk) => {
        this.output += chunk;
        const key = /#\/owner\/([\w-]+)\s/.exec(this.output)?.[1];
        if (!key) return;
        this.ownerKey = key;
        ready();
      });
    });
  }
}
