import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "@playwright/test";
import { chromiumOptions } from "../../tests/browser/support/chromium";
import type { Server } from "../../tests/browser/support/server";
import { SlowLink } from "../../tests/browser/support/slow-link";
import { Client } from "../../tests/system/support/client";
import { play } from "../../tests/system/support/moves";
import type { Findings, Goal } from "../report";
import { interleave, median, quantile, type Plan } from "../rounds";
import { prepareServer } from "../servers/railhead";

const LINK = { bytesASecond: 1_600_000 / 8, roundTripMs: 150 };
const CPU_SLOWDOWN = 6;
const SCREEN = { width: 1920, height: 1080 };
/** About what a roll or a walk takes to show. */
const BETWEEN_MOVES_MS = 1200;

interface Watched {
  /** Since the page was asked for. */
  boardMs?: number;
  walkingFramesMs: number[];
}

/** Runs in the page, and goes only by what the released client has too. */
function watch(): void {
  const STRIDE_MS = 170;
  const watched: Watched = { walkingFramesMs: [] };
  Object.assign(window, { watched });

  let strodeAt = -Infinity;
  const strides = new MutationObserver(() => (strodeAt = performance.now()));
  strides.observe(document, { subtree: true, attributeFilter: ["data-space"] });

  let previous = 0;
  const timeFrame = (now: number) => {
    if (previous < strodeAt + STRIDE_MS) watched.walkingFramesMs.push(now - previous);
    previous = now;
    requestAnimationFrame(timeFrame);
  };

  // The frame that first has the board is finished once the next one begins.
  const awaitBoard = () => {
    if (!document.querySelector(".tt-drawing svg")) return void requestAnimationFrame(awaitBoard);
    requestAnimationFrame((now) => {
      watched.boardMs = performance.now();
      previous = now;
      requestAnimationFrame(timeFrame);
    });
  };
  requestAnimationFrame(awaitBoard);
}

const watchedIn = (page: Page) => page.evaluate<Watched>("watched");

async function playFor(seconds: number, players: Client): Promise<void> {
  const end = performance.now() + 1000 * seconds;
  while (performance.now() < end) {
    await sleep(BETWEEN_MOVES_MS);
    await play(players, 1);
  }
}

async function beginOnTheFrontier(server: Server): Promise<Client> {
  const [players] = await Client.party(server.url, "totems", ["Ann"]);
  for (const name of ["Bob", "Eve", "Zoe"]) await players.join(name);
  await players.do("set_options", { options: { board: "frontier" } });
  await players.do("start");
  return players;
}

/** A TV with an empty cache opens a game that has just begun, and then watches it. */
async function watchGame(browser: Browser, server: Server, seconds: number) {
  const players = await beginOnTheFrontier(server);
  const link = await SlowLink.to(server.port, LINK);
  const page = await browser.newPage({ viewport: SCREEN, locale: "en" });
  const devTools = await page.context().newCDPSession(page);
  await page.addInitScript(watch);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });

  await page.goto(`${link.url}#/tv/${players.code}`, { waitUntil: "commit" });
  while ((await watchedIn(page)).boardMs === undefined) await sleep(1000);
  const socketBytes = link.sockets.at(-1)!.bytes;
  await playFor(seconds, players);
  const { boardMs, walkingFramesMs } = await watchedIn(page);

  await page.close();
  link.close();
  players.close();
  return { boardMs: boardMs!, walkingFramesMs, socketBytes };
}

function rowOf(rounds: Awaited<ReturnType<typeof watchGame>>[]) {
  const frames = rounds.flatMap((round) => round.walkingFramesMs);
  return {
    socket_kb: median(rounds.map((round) => round.socketBytes)) / 1000,
    board_shown_ms: median(rounds.map((round) => round.boardMs)),
    walking_frames: frames.length,
    p95_frame_ms: quantile(frames, 0.95),
  };
}

/** `released` is the path of the first release's program. Without it, there is no goal for the wait. */
export async function measureTv({ rounds, seconds }: Plan, released?: string): Promise<Findings> {
  const servers = [await prepareServer()];
  if (released) servers.push(await prepareServer(released));
  for (const server of servers) await server.run();
  // The other parts need no test tools.
  const { chromium } = await import("@playwright/test");
  const browser = await chromium.launch(chromiumOptions());
  const trials = servers.map((server) => () => watchGame(browser, server, seconds));
  const [ours, theirs] = (await interleave(rounds, trials)).map(rowOf);
  await browser.close();
  for (const server of servers) await server.dispose();

  const goals: Goal[] = [
    { name: "tv_socket_kb", says: "A slow TV: KB on the socket to join Totems", value: ours.socket_kb, most: 35 },
    { name: "tv_p95_frame_ms", says: "A slow TV: p95 frame while pawns walk, ms", value: ours.p95_frame_ms, most: 34 },
  ];
  if (!released) return { title: "A slow TV", rows: { railhead: ours }, goals };
  goals.push({
    name: "tv_wait_vs_released",
    says: "A slow TV: wait for the board, over the first release's",
    value: ours.board_shown_ms / theirs.board_shown_ms,
    most: 0.5,
  });
  return { title: "A slow TV", rows: { railhead: ours, released: theirs }, goals };
}
