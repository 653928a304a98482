import { useLayoutEffect, useMemo } from "preact/hooks";
import { prefersReducedMotion } from "../../../device/motion";
import { Store, useStore } from "../../../device/store";
import type { TotemsEvent, TotemsView } from "../../../generated/protocol";
import type { Scene } from "../../module";
import type { Totems } from "../scene";
import { beatsOf, type Beat } from "./beats";
import type { News } from "./news";
import { stageAtRest, type Stage } from "./stage";

/** A longer backlog than this is played faster, so that the screen keeps up with quick players. */
const BACKLOG_MS = 6000;
/** And a longer one than this is skipped. */
const HOPELESS_MS = 30_000;

interface Showing {
  stage: Stage;
  /** The view that the stage has caught up with; null while events are acted out. */
  view: TotemsView | null;
  pending: TotemsEvent[];
}

export interface Show {
  stage: Stage;
  /** The stage has caught up with the view, so the game's question may be put. */
  settled: boolean;
  /** The events that have yet to be acted out to their end. */
  pending: TotemsEvent[];
}

/** Acts out each step's events in turn, and comes to rest on the server's latest view. */
class Playback extends Store<Showing> {
  private queue: Beat[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;
  private speed = 1;
  private rest: Stage;

  /** Told each event that is acted out, once, as its last beat is played or skipped. */
  onNews?: (news: News) => void;

  constructor(private latest: TotemsView) {
    super({ stage: stageAtRest(latest, null), view: latest, pending: [] });
    this.rest = this.value.stage;
  }

  add(view: TotemsView, events: TotemsEvent[]): void {
    const beats = beatsOf(this.rest, events);
    // A private answer changes no events but the view, and must not wipe what the table is reading.
    const continuous = events.length > 0 || (view.phase === "freeze" && this.latest.phase === "freeze");
    this.rest = stageAtRest(view, continuous ? (beats.at(-1)?.stage ?? this.rest).notice : null);
    this.latest = view;
    this.queue.push(...beats);

    const backlog = this.queue.reduce((total, beat) => total + beat.stage.beatMs, 0);
    this.speed = Math.max(1, backlog / BACKLOG_MS);
    // The freeze question runs against a clock, so it cannot wait for the show.
    const skip = !continuous || view.phase === "freeze" || backlog > HOPELESS_MS;
    if (skip || prefersReducedMotion() || document.hidden) this.skip();
    if (this.timer === undefined) this.advance();
    else this.set({ ...this.value, pending: this.pending() });
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.queue = [];
  }

  private skip(): void {
    for (const beat of this.queue) this.report(beat);
    this.stop();
  }

  private report({ news }: Beat): void {
    if (news) this.onNews?.(news);
  }

  private pending(): TotemsEvent[] {
    return this.queue.map(({ event }) => event);
  }

  private advance(): void {
    const beat = this.queue.shift();
    if (!beat) {
      this.timer = undefined;
      return this.set({ stage: this.rest, view: this.latest, pending: [] });
    }
    const beatMs = beat.stage.beatMs / this.speed;
    this.report(beat);
    this.set({ stage: { ...beat.stage, beatMs }, view: null, pending: this.pending() });
    this.timer = setTimeout(() => this.advance(), beatMs);
  }
}

/** The stage to draw. Its notice is the latest news, however briefly that lasts. */
export function usePlayback({ setup, view, events }: Scene<Totems>, onNews?: (news: News) => void): Show {
  // A new game can begin under this screen, and the old stage would not fit its board or its players.
  const [playback, first] = useMemo(() => [new Playback(view), events] as const, [setup]);
  const showing = useStore(playback);
  const opening = events.some((event) => event.type === "rolled_for_first");

  playback.onNews = onNews;
  // Events that came before this screen did are already in its first view. Only the roll for first can be shown again.
  useLayoutEffect(() => playback.add(view, events !== first || opening ? events : []), [playback, view, events]);
  useLayoutEffect(() => () => playback.stop(), [playback]);
  return { stage: showing.stage, settled: showing.view === view, pending: showing.pending };
}
