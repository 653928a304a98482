import { useLayoutEffect } from "preact/hooks";
import { useInBackground } from "../device/background";
import { audioRunning, soundOn } from "../device/sound";
import { useStore } from "../device/store";
import { gainAt, musicVolume } from "../device/volume";
import type { TuneName } from "../music/tunes";
import type { Session } from "../table/session";

/** A new screen is drawn, and its sounds are heard, before its music is fetched or begins. */
const LEAD_IN_MS = 2000;

function tuneFor({ table, paused }: Session, summaryDue: boolean): TuneName | null {
  if (table.stage === "playing") return paused ? null : "play";
  return table.stage === "lobby" || summaryDue ? "lobby" : null;
}

/** Plays the tune that suits the table, for as long as it can be heard. */
export function useMusic(session: Session, summaryDue: boolean): void {
  const tune = tuneFor(session, summaryDue);
  const on = useStore(soundOn.tv);
  const running = useStore(audioRunning);
  const gain = gainAt(useStore(musicVolume));
  const hidden = useInBackground();
  const audible = on && running && gain > 0 && !hidden;

  useLayoutEffect(() => {
    if (!tune || !audible) return;
    let wanted = true;
    let stop: (() => void) | undefined;
    const timer = setTimeout(async () => {
      // If it cannot be fetched, the game goes on without it.
      const player = await import("../music/player").catch(() => null);
      if (wanted) stop = player?.playTune(tune);
    }, LEAD_IN_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
      stop?.();
    };
  }, [tune, audible]);
}
