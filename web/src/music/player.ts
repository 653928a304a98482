import { openChannel } from "../device/sound";
import { isSpeaking } from "../device/speech";
import { schedule } from "../device/synth";
import { gainAt, musicVolume } from "../device/volume";
import { TUNES, type TuneName } from "./tunes";

const CHECK_MS = 250;
/** A page that stalls for less than this does not interrupt the music. */
const AHEAD_SECONDS = 1.5;
const GAIN_UNDER_SPEECH = 0.3;
/** Time constants. */
const GLIDE_SECONDS = 0.15;
const FADE_OUT_SECONDS = 0.04;
const FADED_MS = 400;

/** A tune that was interrupted goes on from here. */
const nextBar: Record<TuneName, number> = { lobby: 0, play: 0 };

/** Plays a tune at the music volume until the function that it returns is called. */
export function playTune(name: TuneName): () => void {
  const channel = openChannel(0);
  if (!channel) return () => undefined;
  const { context, gain } = channel;
  const tune = TUNES[name];
  let barTime = 0;
  let level = 0;

  const followVolume = (): void => {
    const wanted = gainAt(musicVolume.value) * (isSpeaking() ? GAIN_UNDER_SPEECH : 1);
    if (wanted !== level) gain.setTargetAtTime(wanted, context.currentTime, GLIDE_SECONDS);
    level = wanted;
  };

  const scheduleDueBar = (): void => {
    if (barTime > context.currentTime + AHEAD_SECONDS) return;
    // After a long stall the bar comes late, rather than all at once.
    barTime = Math.max(barTime, context.currentTime + 0.1);
    schedule(tune.bar(nextBar[name]), channel, barTime);
    nextBar[name] += 1;
    barTime += tune.barSeconds;
  };

  const timer = setInterval(() => {
    followVolume();
    scheduleDueBar();
  }, CHECK_MS);

  return () => {
    clearInterval(timer);
    gain.setTargetAtTime(0, context.currentTime, FADE_OUT_SECONDS);
    setTimeout(() => channel.disconnect(), FADED_MS);
  };
}
