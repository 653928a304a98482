import { gameModule } from "../shell/games";
import type { RecordedGame } from "./record";

/** A summary that its game cannot read would break the record's page for good, so each is tried before it is kept. */
export async function isReadable({ game: id, summary, seats }: RecordedGame): Promise<boolean> {
  try {
    const game = await gameModule(id);
    game.recap(summary);
    game.statistics?.([{ summary, seats: seats ?? null }]);
    return Array.isArray(game.achievements?.earned(summary, seats ?? null) ?? []);
  } catch {
    return false;
  }
}
