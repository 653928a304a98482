import { melody, type Sound } from "../../device/sound";
import type { TotemsEvent } from "../../generated/protocol";
import { STRIDE_MS, WIND_UP_MS } from "./playback/beats";

const RATTLE: Sound = [0, 0.08, 0.19, 0.33, 0.5].map((at, index) => ({
  at,
  pitch: 700 + (index % 2) * 260,
  length: 0.05,
  wave: "square",
  volume: 0.3,
}));

function hoofbeats(count: number, climb: number): Sound {
  return Array.from({ length: count }, (_, index) => ({
    at: ((index + 1) * STRIDE_MS) / 1000,
    pitch: 330 + index * climb,
    length: 0.07,
    volume: 0.6,
  }));
}

function afterWindUp(tones: Sound): Sound {
  return tones.map((tone) => ({ ...tone, at: (tone.at ?? 0) + WIND_UP_MS / 1000 }));
}

function soundOf(event: TotemsEvent): Sound | null {
  switch (event.type) {
    case "rolled":
      return RATTLE;
    case "moved":
      return hoofbeats(event.path.length, 14);
    case "moved_back":
      return hoofbeats(event.path.length, -20);
    case "piece_collected":
      return melody([392, 494, 587]);
    case "chance_drawn":
      return melody([587, 740], 0.09);
    case "reward_drawn":
      return melody([880, 1175], 0.07);
    case "delayed":
      return [{ pitch: 300, slideTo: 120, length: 0.6 }];
    case "turn_card_played":
      return melody([330, 330, 440], 0.1);
    case "table_turned":
      return afterWindUp([{ pitch: 70, slideTo: 130, length: 1.4, wave: "sawtooth", volume: 0.5 }]);
    case "frozen":
      return afterWindUp(melody([2093, 1760, 1568, 1319], 0.07));
    case "captive_freed":
      return melody([392, 523, 659, 784]);
    case "won":
      return melody([523, 659, 784, 1047, 784, 1047], 0.15);
    default:
      return null;
  }
}

let queuedSeconds = 0;

/** The shell starts a step's sounds together, but its events are acted out in turn, so each waits for those before it. */
export function sound(event: TotemsEvent): Sound | null {
  const tones = soundOf(event)?.map((tone) => ({ ...tone, at: (tone.at ?? 0) + queuedSeconds }));
  if (!tones) return null;
  queuedSeconds = Math.max(...tones.map(({ at, length }) => at + length)) + 0.15;
  queueMicrotask(() => (queuedSeconds = 0));
  return tones;
}
