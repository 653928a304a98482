import type { TotemsEvent, TotemsPawnView } from "../../../generated/protocol";
import type { News } from "./news";
import { STILL, type Stage } from "./stage";

export const STRIDE_MS = 170;
/**
 * A walker stands still for a stride's time before its first stride and after its last. The rest of the screen is
 * redrawn as a beat begins, which takes a slow TV most of that time, and would swallow a stride.
 */
export const PAUSES_IN_WALK = 2;
/** Before a table turns or freezes: time for the camera to arrive, and for everyone to look. */
export const WIND_UP_MS = 900;

/** One of the stages that act out an event. */
export interface Beat {
  event: TotemsEvent;
  stage: Stage;
  /** The event with the rest of its step, on the one beat that breaks the news. */
  news: News | null;
}

function withPawn(stage: Stage, seat: number, change: Partial<TotemsPawnView>): Stage {
  return { ...stage, pawns: stage.pawns.map((pawn, index) => (index === seat ? { ...pawn, ...change } : pawn)) };
}

/** The stages that act out one event, starting from a still one. */
function actOut(stage: Stage, news: News): Stage[] {
  const { event } = news;
  const told = (beatMs: number): Stage => ({ ...stage, notice: news, beatMs });
  switch (event.type) {
    case "rolled_for_first":
      return [{ ...told(900), mover: event.seat, dice: event.dice, rolling: true }];
    case "turn_began":
      return [
        {
          ...stage,
          mover: event.seat,
          dice: [],
          notice: stage.notice?.event.type === "rolled_for_first" ? null : stage.notice,
        },
      ];
    case "rolled":
      return [{ ...stage, mover: event.seat, dice: event.dice, rolling: true, notice: null, beatMs: 700 }];
    case "moved":
    case "moved_back": {
      const walking = { ...stage, mover: event.seat, walk: [stage.pawns[event.seat].space, ...event.path] };
      const arrived = withPawn({ ...walking, beatMs: 100 }, event.seat, { space: walking.walk.at(-1)! });
      if (event.path.length === 0) return [arrived];
      return [{ ...arrived, striding: true, beatMs: (event.path.length + PAUSES_IN_WALK) * STRIDE_MS }, arrived];
    }
    case "piece_collected":
      return [withPawn(told(900), event.seat, { pieces: event.piece })];
    case "captive_freed":
      return [withPawn({ ...told(2400), spectacle: { event, climax: true } }, event.seat, { captive: true })];
    case "delayed":
      return [withPawn({ ...stage, beatMs: 600 }, event.seat, { misses_turn: true })];
    case "turn_missed":
      return [withPawn({ ...stage, mover: event.seat, dice: [], beatMs: 900 }, event.seat, { misses_turn: false })];
    case "chance_drawn":
      return [told(1800)];
    case "reward_drawn":
      // The cards dealt before the first roll are no news.
      return stage.dice.length > 0 ? [{ ...stage, beatMs: 500 }] : [];
    case "discarded":
      return [{ ...stage, beatMs: 500 }];
    case "table_turned": {
      const carried = event.riders.reduce((next, { seat, to }) => withPawn(next, seat, { space: to }), stage);
      const spectacle = { event, climax: false };
      return [
        { ...stage, spectacle, beatMs: WIND_UP_MS },
        { ...carried, spectacle, spin: event, beatMs: 1400 },
        { ...carried, spectacle: { event, climax: true }, notice: news, beatMs: 1500 },
      ];
    }
    case "frozen":
      return [
        { ...stage, spectacle: { event, climax: false }, beatMs: WIND_UP_MS },
        { ...told(1700), spectacle: { event, climax: true }, frozen: event.table },
      ];
    case "won":
      return [{ ...told(3000), spectacle: { event, climax: true } }];
    default:
      return [];
  }
}

export function beatsOf(from: Stage, events: TotemsEvent[]): Beat[] {
  const beats: Beat[] = [];
  for (const event of events) {
    const news = { event, events };
    const stages = actOut({ ...(beats.at(-1)?.stage ?? from), ...STILL }, news);
    beats.push(...stages.map((stage, index) => ({ event, stage, news: index === stages.length - 1 ? news : null })));
  }
  return beats;
}
