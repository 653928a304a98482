import { remembered } from "./storage";

/** By step. Each is about 4 dB above the one before. */
const GAINS = [0, 0.2, 0.35, 0.6, 1, 1.5];

export const TOP_STEP = GAINS.length - 1;

export const effectsVolume = { tv: remembered("volume.effects.tv", 4), phone: remembered("volume.effects.phone", 4) };
export const musicVolume = remembered("volume.music", 3);

/** The nearest step to a stored value, which may be anything. */
export function nearestStep(value: unknown): number {
  return Math.min(Math.max(Math.round(Number(value)) || 0, 0), TOP_STEP);
}

export function gainAt(step: number): number {
  return GAINS[nearestStep(step)];
}
