import { play } from "../tests/system/support/moves";
import { median, sum } from "./rounds";
import { several } from "./servers/contender";
import { beginTotems, prepareServer } from "./servers/railhead";

const GAMES = 9;

/** What real Totems games are like, for sizing everything else. */
export interface Sample {
  gameMoves: number;
  /** An update of the mean size, as one seat gets it. */
  update: string;
}

export async function sampleTotems(): Promise<Sample> {
  const server = await prepareServer();
  await server.run();
  const updates: string[] = [];
  const moves = await several(GAMES, async (table) => {
    const all = await beginTotems(server, table);
    all.on("message", (message) => {
      if (message.view) updates.push(JSON.stringify({ ...message, seats: { 0: message.seats[0] } }));
    });
    return play(all);
  });
  await server.dispose();

  const mean = sum(updates.map(({ length }) => length)) / updates.length;
  const [update] = updates.sort((a, b) => Math.abs(a.length - mean) - Math.abs(b.length - mean));
  return { gameMoves: median(moves), update };
}
