/** Times follow the animations in styles/moments.css and styles/endings.css. */
import { after, bell, horn, knock, metal, whoosh } from "../../device/instruments";
import { melody, type Sound } from "../../device/sound";
import type { BrainTrainEvent } from "../../generated/protocol";

function steam(length: number, volume: number): Sound {
  return [{ pitch: 4200, slideTo: 2200, length, volume, noise: "bandpass", attack: 0.06, hold: length * 0.25 }];
}

/** A beat of the exhaust at each of these times. */
function chuffs(times: number[]): Sound {
  return times.map((at, index) => ({ at, pitch: index % 2 ? 520 : 760, length: 0.2, volume: 0.8, noise: "bandpass" }));
}

/** Three pipes, and the breath that blows them. */
function whistle(length: number, pitches: number[] = [440, 523, 659]): Sound {
  const blown = { length, attack: 0.05, hold: length * 0.5 };
  return [
    ...pitches.map((pitch) => ({ ...blown, pitch: pitch * 0.98, slideTo: pitch, volume: 0.22 })),
    { ...blown, pitch: 1900, volume: 0.15, noise: "bandpass" },
  ];
}

const LETTER_TURNS: Sound = [
  ...whoosh(700, 2600, 0.35, 0.35),
  ...after(0.35, [...knock(420, 0.8), ...bell(1047, 0.9, 0.35)]),
];

const GEAR_BREAKS: Sound = [
  ...[0, 0.14, 0.25, 0.34, 0.41].flatMap((at) => after(at, knock(700 + at * 900, 0.35))),
  ...after(0.5, [
    { pitch: 2400, length: 0.14, volume: 0.4, noise: "highpass", attack: 0.001 },
    { pitch: 160, slideTo: 55, length: 0.35, volume: 0.6, wave: "sine", attack: 0.004 },
    ...metal(390, 1.1, 0.6),
  ]),
  ...after(0.85, metal(1240, 0.3, 0.3)),
  ...after(1.02, metal(1480, 0.25, 0.2)),
];

const DEPARTURE: Sound = [...whistle(0.25), ...after(0.28, whistle(0.7)), ...chuffs([0.1, 0.5, 0.8, 1.05, 1.3, 1.6])];

const STEAL: Sound = [
  ...whoosh(300, 3000, 0.8, 0.7),
  ...chuffs([0, 0.11, 0.22, 0.33, 0.44, 0.57, 0.72]),
  ...[659, 622, 587, 494].flatMap((pitch, index) => after(0.2 + index * 0.13, horn(pitch, 0.08, 0.4))),
  ...after(0.8, [...metal(620, 0.5, 0.5), ...whistle(0.8, [659, 784, 988])]),
];

const CRASH: Sound = [
  ...chuffs([0, 0.15, 0.3, 0.45]),
  ...[2350, 2490].map((pitch) => ({ pitch, slideTo: 1700, at: 0.55, length: 0.75, volume: 0.12, attack: 0.5 })),
  ...after(1.2, [
    { pitch: 3200, slideTo: 140, length: 1.6, volume: 0.85, noise: "lowpass", attack: 0.004 },
    { pitch: 110, slideTo: 36, length: 1, volume: 0.8, wave: "sine", attack: 0.004 },
    ...metal(170, 1.4, 0.5),
  ]),
  ...[1.45, 1.75, 2.1, 2.35].flatMap((at, index) => after(at, metal(560 + index * 170, 0.4, 0.45 - index * 0.08))),
  ...after(1.7, steam(1.6, 0.22)),
  ...[392, 370].flatMap((pitch, index) => after(2.2 + index * 0.3, horn(pitch / 2, 0.25, 0.4))),
  ...after(2.8, horn(175, 0.6, 0.4)),
];

/** It follows the whistle of the last departure. */
const ARRIVAL: Sound = [
  ...after(1.3, steam(1, 0.25)),
  ...[1.3, 1.55].flatMap((at) => after(at, bell(1047, 1.5, 0.5))),
  ...[392, 523, 659].flatMap((pitch, index) => after(1.7 + index * 0.15, horn(pitch, 0.12, 0.5))),
  ...after(2.15, horn(784, 0.25, 0.5)),
  ...after(2.45, horn(659, 0.1, 0.5)),
  ...[262, 523, 659, 784].flatMap((pitch) => after(2.6, horn(pitch, 0.9, 0.28))),
];

const MISS: Sound = [...horn(220, 0.14, 0.45), ...after(0.2, horn(165, 0.3, 0.45))];
const OUT_OF_SAND: Sound = bell(196, 2, 1);
const RIGHT: Sound = [...melody([523, 659, 784], 0.09), ...after(0.27, bell(1047, 1.2, 0.6))];

/** One of the hourglass's last seconds: tick or tock over running sand, and a half-beat too in the last three. */
export function tick(secondsLeft: number): Sound {
  const beat = knock(secondsLeft % 2 ? 760 : 980, secondsLeft > 5 ? 0.5 : 0.8);
  const sand: Sound = [{ pitch: 6500, length: 0.7, volume: 0.05, noise: "bandpass", attack: 0.1, hold: 0.3 }];
  return [...beat, ...sand, ...(secondsLeft <= 3 ? after(0.5, knock(1200, 0.5)) : [])];
}

function answerSound({ right, steal, how }: BrainTrainEvent & { type: "answered" }): Sound {
  if (right) return steal ? STEAL : RIGHT;
  return how === "timed_out" ? OUT_OF_SAND : MISS;
}

export function sound(event: BrainTrainEvent): Sound | null {
  switch (event.type) {
    case "cell_opened":
      return LETTER_TURNS;
    case "association_given":
    case "idea_given":
      return melody([659, 784]);
    case "proposed":
      return knock(660, 0.5);
    case "hint_called":
    case "hint_gained":
      return melody([1047, 1319], 0.08);
    case "answered":
      return answerSound(event);
    case "gears_changed":
      return event.change < 0 ? GEAR_BREAKS : melody([392, 523]);
    case "vote_opened":
    case "referee_fouled":
      return melody([1568, 1568], 0.14);
    case "train_moved":
      return DEPARTURE;
    case "game_ended":
      return event.winner === null ? CRASH : ARRIVAL;
    default:
      return null;
  }
}
