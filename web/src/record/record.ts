import { remembered } from "../device/storage";
import type { FinishedGame, Member } from "../protocol/messages";
import { displayName } from "../shell/names";

export interface RecordedGame {
  replay: string;
  game: string;
  endedAt: number;
  won: boolean;
  withBots: boolean;
  players: string[];
  summary: unknown;
}

/** The games played on this device, the latest first. */
export const record = remembered<RecordedGame[]>("record", []);

/** Adds the games that the record lacks, and returns how many there were. */
export function addGames(games: RecordedGame[]): number {
  const all = new Map([...games, ...record.value].map((game) => [game.replay, game]));
  const added = all.size - record.value.length;
  if (added > 0) record.set([...all.values()].sort((a, b) => b.endedAt - a.endedAt));
  return added;
}

/** Records a table's games in which any of these members played. */
export function noteGames(history: FinishedGame[], members: Pick<Member, "id">[]): void {
  const games = history.flatMap(({ replay, game, ended_at, with_bots, winners, players, summary }) => {
    const seats = players.flatMap(({ member }, seat) => (members.some(({ id }) => id === member) ? [seat] : []));
    if (seats.length === 0) return [];
    const won = seats.some((seat) => winners.includes(seat));
    return { replay, game, endedAt: ended_at, won, withBots: with_bots, players: players.map(displayName), summary };
  });
  addGames(games);
}
