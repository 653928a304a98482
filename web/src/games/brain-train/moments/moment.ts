import type { TrainScene } from "../scene";

/** Something that has just happened, and gets a poster. */
export type Moment =
  | { kind: "letter"; cell: number; letter: string }
  | { kind: "gear"; lost: number; left: number }
  | { kind: "steal"; team: number; word: string }
  | { kind: "crash" }
  | { kind: "arrival"; team: number };

/** From the game's end to its summary. */
export const ENDING_MS = 3500;

/** How long a poster stays up. An ending's stays for as long as the game's screen does. */
export const POSTER_MS = { letter: 2200, gear: 3000, steal: 3600 };

export function isEnding(moment: Moment): moment is Moment & { kind: "crash" | "arrival" } {
  return moment.kind === "crash" || moment.kind === "arrival";
}

/** The greatest news of a step, if it has any. A covered board has none. */
export function momentOf({ events, view }: Pick<TrainScene, "events" | "view">): Moment | null {
  if (view.hidden) return null;
  const ended = events.find((event) => event.type === "game_ended");
  if (ended) return ended.winner === null ? { kind: "crash" } : { kind: "arrival", team: ended.winner };

  const routeEnd = events.find((event) => event.type === "route_ended");
  if (routeEnd?.outcome === "stolen" && view.route) {
    return { kind: "steal", team: 1 - view.route.team, word: routeEnd.secret };
  }

  const losses = events.map((event) => (event.type === "gears_changed" && event.change < 0 ? -event.change : 0));
  const lost = losses.reduce((sum, loss) => sum + loss, 0);
  if (lost > 0) return { kind: "gear", lost, left: view.gears };

  const opened = events.find((event) => event.type === "cell_opened");
  return opened ? { kind: "letter", cell: opened.cell, letter: opened.letter } : null;
}

/** A letter is seen in its cell anyway, so it does not cut greater news short. */
export function displaces(next: Moment, shown: Moment | null): boolean {
  return next.kind !== "letter" || shown === null || shown.kind === "letter";
}

/** The cells whose letters a step brings into sight: those that it opens, and the rest of a word that it shows. */
export function cellsTurnedBy({ events, view }: Pick<TrainScene, "events" | "view">): number[] {
  const closed = (view.route?.cells ?? []).flatMap((cell, index) => (cell ? [] : [index]));
  return events.flatMap((event) => {
    if (event.type === "cell_opened") return [event.cell];
    return event.type === "route_ended" ? closed : [];
  });
}
