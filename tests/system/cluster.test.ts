import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import type { BrainTrainView } from "../../web/src/generated/protocol";
import { startNginx } from "../browser/support/nginx";
import { freePort } from "../browser/support/server";
import { Client } from "./support/client";
import { gameAfter, positionOf, railhead, runningHourglass, startServer, tryToServe } from "./support/fixtures";
import { GameNight } from "./support/game-night";
import { metric, request } from "./support/http";
import { play } from "./support/moves";
import { psql, startPostgres, type Postgres } from "./support/postgres";
import { newId } from "./support/screen";

const RESUMES_WITHIN_MS = 10_000;

let postgres: Postgres;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres.stop());

/** The nodes start together, so they also race to set the database up. */
async function startNodes(count: number) {
  const flags = ["--db", await postgres.createDatabase(), "--trusted-proxy", "127.0.0.1"];
  return { flags, nodes: await Promise.all(Array.from({ length: count }, () => startServer(...flags))) };
}

describe("with live games on three nodes behind nginx, play resumes in time and every game keeps one history", () => {
  type Cluster = Awaited<ReturnType<typeof startNodes>> & { night: GameNight };

  /** Resolves to the longest that any screen waited. */
  async function playThrough(trouble: (cluster: Cluster) => Promise<unknown>): Promise<number> {
    const { flags, nodes } = await startNodes(3);
    const port = await freePort();
    onTestFinished(await startNginx({ port, path: "/", upstreamPort: nodes.map((node) => node.port), https: false }));
    const night = new GameNight(`http://127.0.0.1:${port}/`);
    await night.playOn();
    for (const node of nodes)
      await expect.poll(() => metric(node.url, "commits_total"), { timeout: 20_000 }).toBeGreaterThan(0);

    await trouble({ flags, nodes, night });
    await night.playOn();
    await night.finish();
    console.log(`The longest wait was ${night.longestStallMs.toFixed()} ms.`);
    return night.longestStallMs;
  }

  test("when a node is killed", async () => {
    expect(await playThrough(({ nodes }) => nodes[0].kill())).toBeLessThan(RESUMES_WITHIN_MS);
  });

  test("when a node is frozen, and thawed after the others have taken its tables", async () => {
    const waitMs = await playThrough(async ({ nodes, night }) => {
      process.kill(nodes[0].pid, "SIGSTOP");
      await night.playOn();
      process.kill(nodes[0].pid, "SIGCONT");
    });
    expect(waitMs).toBeLessThan(RESUMES_WITHIN_MS);
  });

  test("when the database restarts, slowly enough for every lease to end", async () => {
    let awayMs = 0;
    const waitMs = await playThrough(async () => {
      const start = performance.now();
      await postgres.restart(3000);
      awayMs = performance.now() - start;
    });
    // The promise runs from the database's return.
    expect(waitMs - awayMs).toBeLessThan(RESUMES_WITHIN_MS);
  });

  test("when the nodes are replaced one by one", async () => {
    const waitMs = await playThrough(async ({ flags, nodes, night }) => {
      for (const node of nodes) {
        expect(await node.stop()).toBe(0);
        await node.run(flags);
        await night.playOn();
      }
    });
    expect(waitMs).toBeLessThan(RESUMES_WITHIN_MS);
  });
});

test("seats on different nodes share one game, and a command sent to both happens once", async () => {
  const { nodes } = await startNodes(2);
  const [ann] = await Client.party(nodes[0].url, "totems", ["Ann"]);
  const bob = await Client.open(nodes[1].url, ann.code);
  await bob.join("Bob");
  const id = newId();
  expect(await ann.ask("chat", { text: "Once" }, id)).toBeNull();
  const moved = await ann.reopen(nodes[1].url);
  expect(await moved.ask("chat", { text: "Once" }, id)).toBeNull();

  const back = await ann.reopen(nodes[0].url);
  await back.do("start");
  await bob.until(() => bob.state.view);
  await Promise.all([play(back), play(bob)]);
  expect(bob.state.view).toEqual(back.state.view);
  expect([back.said, bob.said]).toEqual([["Once"], ["Once"]]);
});

test("an hourglass whose node freezes runs out on another node, and not again when the first thaws", async () => {
  const [first, second] = (await startNodes(2)).nodes;
  const stranded = await runningHourglass(first.url, 15);
  process.kill(first.pid, "SIGSTOP");
  const both = await stranded.reopen(second.url);
  const answers = ({ state }: Client) => (state.view as BrainTrainView).route!.answers.map(({ how }) => how);
  const resume = () => both.state.table.paused === "restart" && both.ask("resume").catch(() => undefined);
  both.on("message", resume);
  // The pause may have come with the first message.
  void resume();
  await both.until(() => answers(both).length > 0);

  process.kill(first.pid, "SIGCONT");
  const watcher = await Client.open(first.url, both.code);
  await watcher.join("Cat");
  await both.until(() => both.state.table.members.length === 3);
  expect([answers(both), answers(watcher)]).toEqual([["timed_out"], ["timed_out"]]);
});

test("a missing or newer database is refused, and its password is never printed", async () => {
  const database = await postgres.createDatabase();
  const node = await startServer("--db", database);
  await node.stop();
  await psql(database, "UPDATE railhead_format SET format = 999");
  const [newer, missing] = [tryToServe("--db", database), tryToServe("--db", `${database}_missing`)];
  expect(newer).toMatchObject({ status: 1, stderr: expect.stringContaining("newer Railhead") });
  expect(missing).toMatchObject({ status: 1, stderr: expect.stringContaining("does not exist") });
  expect(node.output + newer.stderr + missing.stderr).not.toContain(new URL(database).password);
});

test("migrate moves a stopped installation whole into an empty database, where play goes on", async () => {
  const old = await startServer();
  const finished = await gameAfter(old.url, "brain-train", Infinity);
  const unfinished = await gameAfter(old.url, "totems", 20);
  await unfinished.do("chat", { text: "Переезжаем" });
  const file = `api/replays/${finished.state.table.history[0].replay}/file`;
  const saved = await request(old.url + file);
  const database = await postgres.createDatabase();
  const migrate = () => railhead(["migrate", "--data", old.data, "--db", database]);

  expect(migrate()).toMatchObject({ status: 1, stderr: expect.stringContaining("another Railhead") });
  await old.stop();
  expect(migrate().status).toBe(0);
  expect(migrate()).toMatchObject({ status: 1, stderr: expect.stringContaining("empty") });

  const node = await startServer("--db", database);
  expect(await request(node.url + file)).toMatchObject({ status: 200, body: saved.body });
  const again = await unfinished.reopen(node.url);
  expect(positionOf(again)).toEqual(positionOf(unfinished));
  await play(again);
  expect(again.state.table.history).toHaveLength(1);
});
