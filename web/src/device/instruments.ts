/** Things that make a noise, for the games to build their sounds from. */
import type { Sound } from "./sound";

/** A partial's pitch, volume and length, each as a share of the strike's. */
type Overtone = [pitch: number, volume: number, length: number];

const BELL: Overtone[] = [
  [0.5, 0.25, 1],
  [1, 0.6, 0.9],
  [1.19, 0.2, 0.6],
  [2, 0.3, 0.5],
  [2.74, 0.15, 0.3],
  [4.07, 0.1, 0.15],
];

const IRON_BAR: Overtone[] = [
  [1, 0.5, 1],
  [1.47, 0.3, 0.7],
  [2.76, 0.3, 0.55],
  [5.4, 0.15, 0.3],
];

function struck(overtones: Overtone[], pitch: number, length: number, volume: number): Sound {
  return overtones.map(([pitchShare, volumeShare, lengthShare]) => ({
    pitch: pitch * pitchShare,
    length: length * lengthShare,
    volume: volume * volumeShare,
    wave: "sine",
    attack: 0.002,
  }));
}

/** The same sound, later. */
export function after(seconds: number, sound: Sound): Sound {
  return sound.map((tone) => ({ ...tone, at: (tone.at ?? 0) + seconds }));
}

export function bell(pitch: number, length: number, volume: number): Sound {
  return struck(BELL, pitch, length, volume);
}

export function metal(pitch: number, length: number, volume: number): Sound {
  return struck(IRON_BAR, pitch, length, volume);
}

/** Wood on wood. */
export function knock(pitch: number, volume: number): Sound {
  return [
    { pitch, slideTo: pitch * 0.8, length: 0.1, volume, wave: "sine", attack: 0.002 },
    { pitch: pitch * 3, length: 0.04, volume: volume * 0.6, noise: "bandpass", attack: 0.001 },
  ];
}

/** Air that rushes from one pitch to another. */
export function whoosh(pitch: number, slideTo: number, length: number, volume: number): Sound {
  return [{ pitch, slideTo, length, volume, noise: "bandpass", attack: length * 0.5, hold: length * 0.1 }];
}

export function horn(pitch: number, length: number, volume: number): Sound {
  const blown = { pitch, length: length + 0.2, attack: 0.03, hold: length * 0.6 };
  return [
    { ...blown, volume },
    { ...blown, volume: volume * 0.25, wave: "sawtooth" },
  ];
}
