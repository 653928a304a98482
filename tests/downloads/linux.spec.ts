import { execFileSync, spawn } from "node:child_process";
import { join } from "node:path";
import { test as base, expect } from "../browser/support/fixtures";
import { freePort, Server } from "../browser/support/server";
import { playToTheEnd } from "../browser/support/totems";
import { Unpacked } from "./unpacked";

let download: Unpacked;
const program = () => join(download.folder, "bin/railhead");

class UnpackedServer extends Server {
  static async startUnpacked(): Promise<Server> {
    const server = new UnpackedServer(await freePort());
    await server.run();
    return server;
  }

  protected launch() {
    const flags = ["--host", "127.0.0.1", "--port", String(this.port), "--bot-pace", "0"];
    return spawn(program(), ["serve", ...flags], { env: { HOME: this.data }, cwd: "/" });
  }
}

const test = base.extend({
  server: async ({}, use) => {
    const server = await UnpackedServer.startUnpacked();
    await use(server);
    await server.dispose();
  },
});

test.beforeAll(() => void (download = new Unpacked(".tar.xz")));
test.afterAll(() => download.remove());

test("it takes only the C and C++ libraries from the system", () => {
  const lines = execFileSync("ldd", [program()], { encoding: "utf8" }).split("\n");
  const fromSystem = lines.filter((line) => line.includes("=>") && !line.includes(download.folder));
  expect(fromSystem.join()).toContain("libc.so");
  expect(fromSystem.filter((line) => !/^\slib(c|m|resolv|gcc_s|stdc\+\+)\.so/.test(line))).toEqual([]);
});

test("it plays a game from any folder, with nothing in its environment but a home", async ({ phone }) => {
  const ann = await phone("Ann");
  await ann.createTable("Totems 'n' Towers");
  await ann.addBots(1);
  await ann.press("Start the game");
  await playToTheEnd([ann]);
});
