// Prints how many bare four-player, two-dice races boardgame.io's Simulate plays in a second.
//   simulate.mjs ROUNDS SECONDS
import { performance } from "node:perf_hooks";
import process from "node:process";
import ai from "boardgame.io/dist/cjs/ai.js";
import internal from "boardgame.io/dist/cjs/internal.js";

const [rounds, seconds] = process.argv.slice(2).map(Number);
const goal = 7 * rounds;

const game = {
  setup: () => ({ spaces: [0, 0, 0, 0] }),
  moves: { roll: ({ G, playerID, random }) => void (G.spaces[playerID] += random.D6() + random.D6()) },
  turn: { maxMoves: 1 },
  endIf: ({ G }) => G.spaces.some((space) => space >= goal) || undefined,
  disableUndo: true,
};
const bots = new ai.RandomBot({ enumerate: () => [{ move: "roll" }] });

async function gamesASecond(duration) {
  const start = performance.now();
  let games = 0;
  for (; performance.now() - start < duration * 1000; games++) {
    const { state } = await ai.Simulate({ game, bots, state: internal.InitializeGame({ game, numPlayers: 4 }) });
    if (!state.ctx.gameover) throw new Error("The race did not finish");
  }
  return (1000 * games) / (performance.now() - start);
}

await gamesASecond(seconds / 2); // Warms the compiler up.
process.stdout.write(`${await gamesASecond(seconds)}\n`);
