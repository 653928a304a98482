import type { GameModule } from "./module";

/** Each game's module by its id, fetched when it is first needed. */
export const GAMES: Record<string, () => Promise<{ default: unknown }>> = {
  "brain-train": () => import("./brain-train"),
  totems: () => import("./totems"),
};

/** The shell passes a game's values from the server to its module unread, so it may forget their types. */
export async function loadGame(id: string): Promise<GameModule> {
  return (await GAMES[id]()).default as GameModule;
}
