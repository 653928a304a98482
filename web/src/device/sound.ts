import { remembered } from "./storage";
import { Store } from "./store";
import { schedule, type Sound } from "./synth";
import { effectsVolume, gainAt } from "./volume";

export type { Sound, Tone } from "./synth";

/** A TV sounds until it is muted; a phone is silent until asked, since a room holds many. */
export const soundOn = { tv: remembered("sound.tv", true), phone: remembered("sound.phone", false) };

/** Whether the browser lets the page sound just now. Safari can take that back at any time. */
export const audioRunning = new Store(false);

let context: AudioContext | undefined;
/** Every effect passes through it. */
let effects: GainNode | undefined;

/** Whose switch and volume apply to this page. */
export function screenKind(): "tv" | "phone" {
  return globalThis.document?.documentElement.classList.contains("tv") ? "tv" : "phone";
}

/** Muting also stops what has begun to sound. */
function cutEffectsIfMuted(): void {
  if (soundOn[screenKind()].value) return;
  effects?.disconnect();
  effects = undefined;
}
soundOn.tv.subscribe(cutEffectsIfMuted);
soundOn.phone.subscribe(cutEffectsIfMuted);

function openContext(): AudioContext {
  const opened = new AudioContext();
  const report = () => audioRunning.set(opened.state === "running");
  opened.addEventListener("statechange", report);
  report();
  return opened;
}

/** Browsers let audio start only after a gesture, so call this from one. */
export function wakeAudio(): void {
  if (typeof AudioContext === "undefined") return;
  context ??= openContext();
  if (context.state !== "running") void context.resume();
}

/** A sound track of silence, or none while the page may not sound. */
export function silentTracks(): MediaStreamTrack[] {
  return context?.state === "running" ? context.createMediaStreamDestination().stream.getTracks() : [];
}

/** A new way to the speakers, with a gain of its own; null while the page may not sound. */
export function openChannel(gain: number): GainNode | null {
  if (context?.state !== "running") return null;
  const channel = new GainNode(context, { gain });
  channel.connect(context.destination);
  return channel;
}

/** Plays at the effects volume. A tone that is listed twice, as when two like events come together, sounds once. */
export function playSound(sound: Sound): void {
  wakeAudio();
  const gain = gainAt(effectsVolume[screenKind()].value);
  if (context?.state !== "running" || gain === 0) return;
  effects ??= openChannel(gain)!;
  effects.gain.value = gain;
  schedule([...new Set(sound)], effects, context.currentTime);
}

/** Plays unless this screen is muted. */
export function playUnlessMuted(sound: Sound): void {
  if (soundOn[screenKind()].value) playSound(sound);
}

/** Notes played one after another. */
export function melody(pitches: readonly number[], beat = 0.12): Sound {
  return pitches.map((pitch, index) => ({ pitch, at: index * beat, length: beat * 3 }));
}
