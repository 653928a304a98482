import { useId, useRef } from "preact/hooks";
import { texts } from "../../../i18n/texts";
import { msLeft, useCountdown, type Clock } from "../../../protocol/clock";
import { Countdown, minutesAndSeconds } from "../../../ui/countdown";
import { LAST_SECONDS, useTicking } from "../moments/last-seconds";
import type { TrainScene } from "../scene";

const GLASS = "M8 6h24c0 16-10 19-10 24s10 8 10 24H8c0-16 10-19 10-24S8 22 8 6z";

/** `share` of the sand is still above. */
export function Glass({ share, pouring }: { share: number; pouring: boolean }) {
  const glass = useId();
  const above = 20 * Math.sqrt(share);
  const below = 17 * (1 - share);
  return (
    <svg viewBox="0 0 40 60" aria-hidden="true">
      <clipPath id={glass}>
        <path d={GLASS} />
      </clipPath>
      <path d={GLASS} fill="var(--well)" />
      <g clip-path={`url(#${glass})`} fill="var(--brass)">
        <rect y={30 - above} width="40" height={above} />
        <path d={`M0 60V${58 - below}L20 ${52 - below}L40 ${58 - below}V60z`} />
        {pouring && <path class="hourglass-stream" d="M20 30v24" />}
      </g>
      <path d={GLASS} fill="none" stroke="var(--ink)" stroke-width="1.6" />
      <path d="M4 4h32M4 56h32" stroke="var(--red)" stroke-width="5" stroke-linecap="round" />
    </svg>
  );
}

function Hourglass({ clock }: { clock: Clock }) {
  const left = useCountdown(clock);
  useTicking(clock);
  const state = !clock.running ? "stopped" : left < LAST_SECONDS * 1000 ? "hurry" : "running";
  return (
    <div
      class={`hourglass ${state}`}
      role="timer"
      aria-label={texts("shell").ui.secondsLeft({ seconds: Math.ceil(left / 1000) })}
    >
      <Glass share={Math.min(1, left / clock.total_ms)} pouring={clock.running && left > 0} />
      <b>{minutesAndSeconds(left)}</b>
    </div>
  );
}

/** The hourglass that was running, laid on its side for as long as a hint or a spoken answer holds the game up. */
function useLaidDown({ clock, view }: TrainScene): Clock | null {
  const last = useRef<Clock | null>(null);
  const heldUp = view.phase === "hint" || view.phase === "marking";
  if (!heldUp) last.current = clock?.kind === "hourglass" ? clock : null;
  else if (last.current?.running) last.current = { ...last.current, left_ms: msLeft(last.current), running: false };
  return heldUp ? last.current : null;
}

/** Sand for the hourglass, and figures for the other clocks. */
export function GameClock({ scene }: { scene: TrainScene }) {
  const laidDown = useLaidDown(scene);
  const clock = scene.clock ?? laidDown;
  if (!clock) return null;
  return clock.kind === "hourglass" ? <Hourglass clock={clock} /> : <Countdown clock={clock} />;
}
