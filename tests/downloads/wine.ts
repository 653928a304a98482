import { execFileSync, spawn, spawnSync } from "node:child_process";
import { join } from "node:path";
import { ENVIRONMENT, freePort, Server } from "../browser/support/server";
import { Unpacked } from "./unpacked";

/** A new Windows, whose user is called Маша, with the download unpacked on it. */
export class Windows {
  readonly download = new Unpacked(".zip");
  readonly program = join(this.download.folder, "railhead.exe");
  readonly drive = join(this.download.scratch, "wine/drive_c");
  readonly data = join(this.drive, "users/Маша/AppData/Local/Railhead");
  readonly env = {
    ...ENVIRONMENT,
    RAILHEAD_SHARE: "",
    USER: "Маша",
    LC_ALL: "C.UTF-8",
    WINEPREFIX: join(this.download.scratch, "wine"),
    WINEDEBUG: "-all",
    WINEDLLOVERRIDES: "mscoree,mshtml=",
  };

  /** Wine's own processes start here, so that they hold no pipe of a later one open. */
  constructor() {
    execFileSync("mkdir", [this.env.WINEPREFIX]);
    execFileSync("wineserver", ["--persistent"], { env: this.env, stdio: "ignore" });
    this.runTool("wineboot", "--init");
  }

  runTool(...command: string[]): void {
    execFileSync("wine", command, { env: this.env, stdio: "ignore" });
  }

  railhead(command: string[], input = "") {
    return spawnSync("wine", [this.program, ...command], { env: this.env, input, encoding: "utf8" });
  }

  shutDown(): void {
    spawnSync("wineserver", ["--kill"], { env: this.env });
    spawnSync("wineserver", ["--wait"], { env: this.env });
    this.download.remove();
  }
}

/** railhead.exe with no arguments, as a double click starts it. The variables keep it on loopback. */
export class WindowsServer extends Server {
  private constructor(
    port: number,
    private readonly windows: Windows,
  ) {
    super(port);
  }

  static async doubleClick(windows: Windows): Promise<WindowsServer> {
    const server = new WindowsServer(await freePort(), windows);
    await server.run();
    return server;
  }

  protected launch() {
    const settings = {
      RAILHEAD_HOST: "127.0.0.1",
      RAILHEAD_PORT: String(this.port),
      RAILHEAD_BOT_PACE: "0",
      RAILHEAD_CLOCK_PACE: "60",
    };
    return spawn("wine", [this.windows.program], { env: { ...this.windows.env, ...settings } });
  }
}
