/** Reading aloud, by the browser's own speech. Only a voice that works offline is used, so no text leaves the device. */
import { useLayoutEffect } from "preact/hooks";
import { language } from "../i18n/language";
import { screenKind, soundOn, wakeAudio } from "./sound";
import { remembered } from "./storage";
import { Store, useStore } from "./store";

/** Beyond this many, the oldest waiting sentence is dropped: the voice must keep up with the game. */
const MOST_WAITING = 3;
const RATE = 0.95;

const wanted = remembered("read-aloud", false);
const speech = globalThis.speechSynthesis as SpeechSynthesis | undefined;
const voices = new Store(speech?.getVoices() ?? []);
// Some browsers list their voices only after the page has loaded.
if (speech) speech.onvoiceschanged = () => voices.set(speech.getVoices());

let waiting: SpeechSynthesisUtterance[] = [];
let spoken: SpeechSynthesisUtterance | undefined;

export function offlineVoice<Voice extends Pick<SpeechSynthesisVoice, "lang" | "localService" | "default">>(
  all: Voice[],
  code: string,
): Voice | undefined {
  const primary = (tag: string) => tag.toLowerCase().split(/[-_]/)[0];
  const fitting = all.filter((voice) => voice.localService && primary(voice.lang) === primary(code));
  return fitting.find((voice) => voice.default) ?? fitting[0];
}

/** The switch that mutes this screen. */
function screenSound(): Store<boolean> {
  return soundOn[screenKind()];
}

function speakNext(): void {
  spoken = waiting.shift();
  if (spoken) speech?.speak(spoken);
}

export function isSpeaking(): boolean {
  return spoken !== undefined;
}

export function hush(): void {
  waiting = [];
  if (spoken) speech?.cancel();
  spoken = undefined;
}

/** Reads a text after those before it, if reading is on. Returns a way to withdraw it, should it still be waiting. */
export function say(text: string): () => void {
  const voice = offlineVoice(voices.value, language.value);
  if (!voice || !wanted.value || !screenSound().value || document.hidden) return () => undefined;
  const utterance = new SpeechSynthesisUtterance(text);
  Object.assign(utterance, { voice, lang: voice.lang, rate: RATE });
  utterance.onend = utterance.onerror = () => spoken === utterance && speakNext();
  waiting = [...waiting, utterance].slice(-MOST_WAITING);
  if (!spoken || !(speech?.speaking || speech?.pending)) speakNext();
  return () => void (waiting = waiting.filter((other) => other !== utterance));
}

export interface ReadingAloud {
  /** The browser has an offline voice for the interface's language. */
  possible: boolean;
  on: boolean;
  /** Switching it on unmutes the screen too. */
  set(on: boolean): void;
}

export function useReadingAloud(): ReadingAloud {
  const sound = screenSound();
  const possible = offlineVoice(useStore(voices), language.value) !== undefined;
  const [asked, audible] = [useStore(wanted), useStore(sound)];
  const on = possible && asked && audible;
  useLayoutEffect(() => void (on || hush()), [on]);

  function set(chosen: boolean) {
    wanted.set(chosen);
    if (!chosen) return;
    wakeAudio();
    sound.set(true);
  }
  return { possible, on, set };
}
