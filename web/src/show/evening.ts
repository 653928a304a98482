import type { FinishedGame } from "../protocol/messages";

/** A longer break between two games begins another evening. */
const LONGEST_BREAK_MS = 6 * 60 * 60 * 1000;

export interface Score {
  member: number;
  name: string;
  bot: string | null;
  wins: number;
}

function isBreak(earlier: FinishedGame, later: FinishedGame): boolean {
  return later.ended_at - earlier.ended_at > LONGEST_BREAK_MS;
}

/** The last of the games, with those that led up to it. */
export function eveningOf(games: FinishedGame[]): FinishedGame[] {
  let first = games.length - 1;
  while (first > 0 && !isBreak(games[first - 1], games[first])) first -= 1;
  return games.slice(Math.max(first, 0));
}

/** Everyone who played, under their latest name, the most wins first. A crew that arrives wins together. */
export function scoresOf(games: FinishedGame[]): Score[] {
  const scores = new Map<number, Score>();
  for (const { players, winners } of games) {
    players.forEach((player, seat) => {
      const wins = (scores.get(player.member)?.wins ?? 0) + (winners.includes(seat) ? 1 : 0);
      scores.set(player.member, { ...player, wins });
    });
  }
  return [...scores.values()].sort((a, b) => b.wins - a.wins || a.member - b.member);
}
