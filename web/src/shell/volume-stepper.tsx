import "./volume-stepper.css";
import { melody, playUnlessMuted } from "../device/sound";
import { useStore, type Store } from "../device/store";
import { effectsVolume, nearestStep, TOP_STEP } from "../device/volume";
import { texts } from "../i18n/texts";
import { Button } from "../ui/button";

const SAMPLE = melody([784, 988]);

interface Props {
  label: string;
  volume: Store<number>;
  lowest?: number;
  onChange?(): void;
}

/** For a remote's sake the two buttons are neighbours, and neither is ever disabled, which would lose the focus. */
export function VolumeStepper({ label, volume, lowest = 0, onChange }: Props) {
  const t = texts("shell").volumes;
  const step = nearestStep(useStore(volume));
  function move(by: number): void {
    volume.set(Math.max(lowest, nearestStep(step + by)));
    onChange?.();
  }
  return (
    <div class="volume-stepper" role="group" aria-label={label}>
      <b class="grow">{label}</b>
      <span class="volume-bars" aria-live="polite">
        <span class="visually-hidden">{t.level({ step, steps: TOP_STEP })}</span>
        {Array.from({ length: TOP_STEP }, (_, bar) => (
          <i key={bar} class={bar < step ? "lit" : undefined} style={{ height: `${((bar + 1) / TOP_STEP) * 100}%` }} />
        ))}
      </span>
      <Button label={t.quieter({ what: label })} onClick={() => move(-1)}>
        −
      </Button>
      <Button label={t.louder({ what: label })} onClick={() => move(1)}>
        +
      </Button>
    </div>
  );
}

/** A phone's stops short of silence, because the turn alert follows it and has a switch of its own. */
export function EffectsStepper({ screen }: { screen: "tv" | "phone" }) {
  return (
    <VolumeStepper
      label={texts("shell").volumes.effects}
      volume={effectsVolume[screen]}
      lowest={screen === "phone" ? 1 : 0}
      onChange={() => playUnlessMuted(SAMPLE)}
    />
  );
}
