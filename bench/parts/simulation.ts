import { execFileSync } from "node:child_process";
import { BINARY } from "../../tests/browser/support/server";
import type { Findings } from "../report";
import { interleave, median, type Plan } from "../rounds";
import { PEER_ENVIRONMENT } from "../servers/peers";

function simulate(games: number, threads: number): { speed: number; rounds: number } {
  const command = `simulate totems --games ${games} --seed 1 --bots random,random,random,random --threads ${threads} --json`;
  const result = JSON.parse(execFileSync(BINARY, command.split(" "), { encoding: "utf8" }));
  return { speed: result.games / result.seconds, rounds: result.rounds.median };
}

function simulateOnPeer(rounds: number, seconds: number): number {
  const command = ["bench/peers/simulate.mjs", String(rounds), String(seconds)];
  return Number(execFileSync(process.execPath, command, { encoding: "utf8", env: PEER_ENVIRONMENT }));
}

export async function measureSimulation({ rounds, seconds }: Plan): Promise<Findings> {
  const trial = simulate(10_000, 1);
  const games = Math.ceil(trial.speed * seconds);
  const speeds = await interleave(rounds, [
    () => simulate(games, 1).speed,
    () => simulate(2 * games, 2).speed,
    () => simulateOnPeer(trial.rounds, seconds),
  ]);
  const [one_thread, two_threads, boardgameio] = speeds.map((speed) => ({
    games_a_second: median(speed),
    rounds_a_game: trial.rounds,
  }));
  return {
    title: "Simulation",
    rows: { one_thread, two_threads, boardgameio },
    goals: [
      {
        name: "simulation_vs_boardgameio",
        says: "Games a second on one thread: ours over boardgame.io's",
        value: one_thread.games_a_second / boardgameio.games_a_second,
        least: 500,
      },
      {
        name: "two_threads_vs_one",
        says: "Games a second: two threads over one",
        value: two_threads.games_a_second / one_thread.games_a_second,
        least: 1.8,
      },
    ],
  };
}
