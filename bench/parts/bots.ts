import { setTimeout as sleep } from "node:timers/promises";
import { load, summarise } from "../load";
import { cpuMicroseconds } from "../process";
import type { Findings } from "../report";
import { interleave, type Plan } from "../rounds";
import { several } from "../servers/contender";
import { seatBots, type Railhead } from "../servers/railhead";

const BOT_TABLES = 100;

/** People's tables, while the bots at other tables are paused and while they play. */
export async function measureBots(railhead: Railhead, { rounds, seconds }: Plan): Promise<Findings> {
  const hosts = await several(BOT_TABLES, (table) => seatBots(railhead.server, railhead.tables.length + table));
  let botMoves = 0;
  for (const host of hosts) host.on("message", ({ events }) => events?.length && botMoves++);

  const withBots = async () => {
    await Promise.all(hosts.map((host) => host.do(host.state.table.stage === "over" ? "start" : "resume")));
    const round = await load(railhead, seconds);
    await Promise.all(hosts.map((host) => host.ask("pause")));
    await finishThinking(railhead.pid);
    return round;
  };
  const [paused, thinking] = (await interleave(rounds, [() => load(railhead, seconds), withBots])).map(summarise);
  for (const host of hosts) host.close();
  if (botMoves === 0) throw new Error("The bots made no move");

  return {
    title: "Bots",
    rows: { paused, thinking: { ...thinking, bot_moves_a_second: botMoves / (rounds * seconds) } },
    goals: [
      {
        name: "p99_growth_with_bots",
        says: `Strong bots at ${BOT_TABLES} tables: growth of other tables' p99`,
        value: thinking.p99_ms / paused.p99_ms,
        most: 2,
      },
    ],
  };
}

/** Decisions that were queued before the pause would otherwise slow the next round down. */
async function finishThinking(pid: number): Promise<void> {
  const windowMs = 200;
  for (let busyMs = windowMs; busyMs > windowMs / 4;) {
    const before = cpuMicroseconds(pid);
    await sleep(windowMs);
    busyMs = (cpuMicroseconds(pid) - before) / 1000;
  }
}
