/** Two model-written tunes. Both are in C major, as the games' effects are. */
import type { Sound, Tone } from "../device/synth";
import { notesOf, pitchOf } from "./notation";

export interface Tune {
  barSeconds: number;
  /** The tones of a bar, counted from 0 and without end. */
  bar(index: number): Sound;
}

/** The bass note, and two above it. */
const CHORDS: Record<string, number[]> = {
  C: ["C3", "E4", "G4"].map(pitchOf),
  D: ["D3", "F#4", "A4"].map(pitchOf),
  Dm: ["D3", "F4", "A4"].map(pitchOf),
  Em: ["E3", "E4", "G4"].map(pitchOf),
  F: ["F3", "C4", "F4"].map(pitchOf),
  G: ["G2", "D4", "G4"].map(pitchOf),
  Am: ["A2", "C4", "E4"].map(pitchOf),
};

function musicBox(pitch: number, at: number, seconds: number, volume: number): Tone[] {
  return [
    { pitch, at, length: seconds + 1.2, volume, wave: "sine", attack: 0.008 },
    { pitch: pitch * 3, at, length: 0.35, volume: volume * 0.12, wave: "sine", attack: 0.004 },
  ];
}

function flute(pitch: number, at: number, seconds: number, volume: number): Tone[] {
  return [{ pitch, at, length: seconds + 0.4, volume: volume * 0.55, attack: 0.08, hold: seconds * 0.5 }];
}

type WaltzBar = [chord: string, melody: string];

/** Reads bars such as `C: E5 - G5 | Am: A5 G5 E5`. */
function phrase(bars: string): WaltzBar[] {
  return bars.split(" | ").map((bar) => bar.split(": ") as WaltzBar);
}

const OPENING = phrase("C: E5 - G5 | Am: A5 G5 E5 | F: F5 - A4 | G: D5 - -");
const QUESTION = phrase("C: E5 - G5 | Em: B5 A5 G5 | Dm: F5 E5 C5 | G: D5 - -");
const ANSWER = phrase("C: E5 G5 C6 | F: A5 - F5 | G: E5 - D5 | C: C5 - -");
const BRIDGE = phrase("F: A4 C5 F5 | F: E5 - D5 | C: C5 - E5 | C: G4 - -");
const CLIMB = phrase("Dm: A4 D5 F5 | Am: E5 - C5 | D: D5 F#5 A5 | G: G5 - -");
const BREATH = phrase("Am: . . . | Em: . . B4 | F: C5 - - | G: . . .");
const WALTZ = [OPENING, QUESTION, OPENING, ANSWER, BRIDGE, CLIMB, OPENING, ANSWER, BREATH, BREATH].flat();
const WALTZ_BEAT = 60 / 92;

/** A waltz of 40 bars. The music box and the flute take turns at it. */
const lobby: Tune = {
  barSeconds: 3 * WALTZ_BEAT,
  bar(index) {
    const [chord, melody] = WALTZ[index % WALTZ.length];
    const [bass, ...upper] = CHORDS[chord];
    const lead = Math.floor(index / WALTZ.length) % 2 === 0 ? musicBox : flute;
    const offBeats = [1, 2].flatMap((beat) =>
      upper.map((pitch): Tone => ({ pitch, at: beat * WALTZ_BEAT, length: 0.7, volume: 0.06, wave: "sine" })),
    );
    return [
      { pitch: bass, length: 1.9, volume: 0.2, attack: 0.02 },
      ...offBeats,
      ...notesOf(melody).flatMap(({ pitch, beat, beats }) => lead(pitch, beat * WALTZ_BEAT, beats * WALTZ_BEAT, 0.2)),
    ];
  },
};

const SLOW_CHORDS = ["C", "Am", "F", "C", "Am", "Dm", "F", "G"];
/** Pentatonic, so that each suits any chord. Eleven against eight chords come round once in 88 bars. */
const MOTIFS = [
  ". E5 G5 .",
  ". . . .",
  ". A5 . E5",
  "D5 . . .",
  ". . . .",
  ". C5 D5 E5",
  ". . G4 .",
  ". . . .",
  ". G5 . D5",
  ". . C5 .",
  ". . . .",
];
const SLOW_BEAT = 1.2;

/** Slow chords and a few notes, to think and talk over. */
const play: Tune = {
  barSeconds: 4 * SLOW_BEAT,
  bar(index) {
    const chord = CHORDS[SLOW_CHORDS[index % SLOW_CHORDS.length]];
    const motif = notesOf(MOTIFS[index % MOTIFS.length]);
    return [
      ...chord.map((pitch): Tone => ({ pitch, length: 6, volume: 0.04, wave: "sine", attack: 1.4, hold: 1.6 })),
      ...motif.flatMap(({ pitch, beat }) => musicBox(pitch, beat * SLOW_BEAT, SLOW_BEAT, 0.13)),
    ];
  },
};

export const TUNES = { lobby, play };
export type TuneName = keyof typeof TUNES;
