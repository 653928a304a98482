import type { Shelf } from "../locker/shelf";
import { isReadable } from "./readable";
import { addGames, record } from "./record";
import { isRecordedGame } from "./transfer";

/** Every game of either side. One that this client cannot read stays in the locker, and out of the record. */
export const recordShelf: Shelf = {
  stores: [record],
  isWorthKeeping: () => record.value.length > 0,
  async merge(held) {
    const theirs = Array.isArray(held) ? held.filter(isRecordedGame) : [];
    const complete = new Set(record.value.filter(({ seats }) => seats).map(({ replay }) => replay));
    const news = theirs.filter(({ replay }) => !complete.has(replay));
    const readable = await Promise.all(news.map(isReadable));
    addGames(news.filter((_, at) => readable[at]));

    // Two devices that sat at one game each have their own entry. The locker's stays, or they would never agree.
    const merged = new Map(theirs.map((game) => [game.replay, game]));
    for (const game of record.value) {
      const kept = merged.get(game.replay);
      if (!kept || (game.seats && !kept.seats)) merged.set(game.replay, game);
    }
    return [...merged.values()];
  },
};
