/** Turns tones into Web Audio nodes, in a live context or an offline one. */

/** Pitches are in hertz and times in seconds. */
export interface Tone {
  pitch: number;
  length: number;
  /** From the start of the sound. */
  at?: number;
  slideTo?: number;
  wave?: OscillatorType;
  /** From 0 to 1. */
  volume?: number;
  /** Plays noise in place of a wave, through this kind of filter set at `pitch`. */
  noise?: "lowpass" | "bandpass" | "highpass";
  /** How long it takes to reach its volume. */
  attack?: number;
  /** How long it then stays there, before it dies away. */
  hold?: number;
}

export type Sound = readonly Tone[];

const LOUDEST = 0.22;
const SILENCE = 0.001;
const NOISE_SECONDS = 1;
/** A filter takes most of the noise away, and this makes up for it. */
const NOISE_PEAK = 2;

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function whiteNoise(context: BaseAudioContext): AudioBuffer {
  const known = noises.get(context);
  if (known) return known;
  const buffer = context.createBuffer(1, context.sampleRate * NOISE_SECONDS, context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = (Math.random() * 2 - 1) * NOISE_PEAK;
  noises.set(context, buffer);
  return buffer;
}

interface Voice {
  source: AudioScheduledSourceNode;
  /** The node that has the pitch, and gives the output. */
  tuned: OscillatorNode | BiquadFilterNode;
}

function voiceOf(context: BaseAudioContext, { pitch, noise, wave = "triangle" }: Tone): Voice {
  if (!noise) {
    const oscillator = new OscillatorNode(context, { type: wave, frequency: pitch });
    return { source: oscillator, tuned: oscillator };
  }
  const source = new AudioBufferSourceNode(context, { buffer: whiteNoise(context), loop: true });
  const filter = new BiquadFilterNode(context, { type: noise, frequency: pitch });
  source.connect(filter);
  return { source, tuned: filter };
}

/** Plays `sound` into `output`, beginning at `time` on its context's clock. */
export function schedule(sound: Sound, output: AudioNode, time: number): void {
  const { context } = output;
  for (const tone of sound) {
    const { pitch, length, at = 0, slideTo, volume = 1, attack = 0.015, hold = 0 } = tone;
    const start = time + at;
    const { source, tuned } = voiceOf(context, tone);
    const envelope = new GainNode(context, { gain: 0 });
    tuned.frequency.setValueAtTime(pitch, start);
    if (slideTo) tuned.frequency.exponentialRampToValueAtTime(slideTo, start + length);
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(LOUDEST * volume, start + attack);
    if (hold > 0) envelope.gain.setValueAtTime(LOUDEST * volume, start + attack + hold);
    envelope.gain.exponentialRampToValueAtTime(SILENCE, start + length);
    tuned.connect(envelope).connect(output);
    source.onended = () => envelope.disconnect();
    source.start(start);
    source.stop(start + length);
  }
}
