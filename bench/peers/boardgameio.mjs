// Serves the toy game on boardgame.io, and prints the port.
import process from "node:process";
import boardgame from "boardgame.io/dist/cjs/server.js";
import { newToy, roll } from "./toy.mjs";

const toy = {
  name: "toy",
  setup: newToy,
  moves: { roll: ({ G, playerID, random }) => roll(G, Number(playerID), random.D6(2)) },
  turn: { maxMoves: 1 },
  disableUndo: true,
};

const server = boardgame.Server({ games: [toy], origins: [] });
// `port` goes straight to Node's listen(), which is the only way to give boardgame.io a host.
const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } });
process.stdout.write(`${appServer.address().port}\n`);
