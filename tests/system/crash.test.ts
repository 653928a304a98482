import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { gameAfter, positionOf, runningHourglass, startServer } from "./support/fixtures";
import { GameNight } from "./support/game-night";
import { newId } from "./support/screen";
import { wakePlayers } from "./support/player";

const KILLS = Number(process.env.RAILHEAD_KILLS ?? 20);

test(`live games lose and repeat nothing in ${KILLS} kills`, { timeout: 90_000 + 1000 * KILLS }, async () => {
  const server = await startServer();
  const night = new GameNight(server.url);
  await night.playOn();
  for (let kill = 0; kill < KILLS; kill++) {
    await night.playFor(Math.random() * 400);
    await server.restart();
    wakePlayers();
  }
  console.log(`${await night.finish()} games agree with all that their players were told.`);
});

test("a command that is sent again after a crash happens once", async () => {
  const server = await startServer();
  const before = await gameAfter(server.url, "totems", 5);
  const id = newId();
  expect(await before.ask("chat", { text: "Once" }, id)).toBeNull();
  await server.restart();

  const after = await before.reopen(server.url);
  expect(await after.ask("chat", { text: "Once" }, id)).toBeNull();
  expect(after.said).toEqual(["Once"]);
  expect(positionOf(after)).toEqual(positionOf(before));
});

test("after a crash a running hourglass comes back paused, with no time lost, until a player resumes", async () => {
  const server = await startServer();
  const before = await runningHourglass(server.url, 60);
  await server.restart();

  const after = await before.reopen(server.url);
  expect(after.state.clock).toMatchObject({ kind: "hourglass", running: false, left_ms: 60_000 });
  await after.until(() => after.state.table.paused === "restart");
  await after.do("resume");
  expect(after.state.clock!.running).toBe(true);
  expect(positionOf(after)).toEqual(positionOf(before));
});

test("SIGTERM closes sockets politely, exits with 0, and keeps the sand where it was", async () => {
  const server = await startServer();
  const before = await runningHourglass(server.url, 60);
  const closed = new Promise((resolve) => before.socket.on("close", resolve));
  await sleep(500);
  expect(await server.stop()).toBe(0);
  expect([1000, 1001]).toContain(await closed);

  await server.run();
  const { state } = await before.reopen(server.url);
  expect(state.table.paused).toBe("restart");
  expect(state.clock!.running).toBe(false);
  expect(state.clock!.left_ms).toBeLessThanOrEqual(59_500);
});

test("SIGTERM answers every command that it has stored", async () => {
  const server = await startServer();
  const before = await gameAfter(server.url, "totems", 0);
  const lines = Array.from({ length: 80 }, (_, line) => `Line ${line}`);
  const replies = lines.map((text) => before.ask("chat", { text }).catch(() => "unanswered"));
  await replies[0];
  expect(await server.stop()).toBe(0);

  const answers = await Promise.all(replies);
  await server.run();
  expect((await before.reopen(server.url)).said).toEqual(lines.filter((_, line) => answers[line] === null));
});
