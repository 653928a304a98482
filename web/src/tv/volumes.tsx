import "./volumes.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { audioRunning, soundOn } from "../device/sound";
import { useStore } from "../device/store";
import { musicVolume } from "../device/volume";
import { texts } from "../i18n/texts";
import { EffectsStepper, VolumeStepper } from "../shell/volume-stepper";
import { Icon } from "../ui/icon";

const IDLE_MS = 15_000;

/** It is no dialog, so a remote's arrows go on working. Left alone, it closes. */
function Panel({ onClose }: { onClose(): void }) {
  const t = texts("shell").volumes;
  const on = useStore(soundOn.tv);

  useEffect(() => {
    let timer = setTimeout(onClose, IDLE_MS);
    function notice(event: Event): void {
      if (event instanceof KeyboardEvent && event.key === "Escape") return onClose();
      clearTimeout(timer);
      timer = setTimeout(onClose, IDLE_MS);
    }
    window.addEventListener("keydown", notice);
    window.addEventListener("click", notice);
    return () => {
      clearTimeout(timer);
      window.removeEventListener("keydown", notice);
      window.removeEventListener("click", notice);
    };
  }, []);

  return (
    <div class="card stack volumes" role="group" aria-label={t.title}>
      <EffectsStepper screen="tv" />
      <VolumeStepper label={t.music} volume={musicVolume} />
      {!on && <p class="note">{t.muted}</p>}
    </div>
  );
}

/** The top bar's button for the two volumes. `children` is the mute button, which stays the bar's last. */
export function Volumes({ children }: { children: ComponentChildren }) {
  const { title } = texts("shell").volumes;
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const on = useStore(soundOn.tv);
  const running = useStore(audioRunning);
  // "Click for sound" needs the room, and there is nothing to hear yet.
  const offered = running || !on;

  function close(): void {
    if (document.activeElement?.closest(".volumes")) button.current?.focus();
    setOpen(false);
  }

  return (
    <>
      {offered && (
        <button
          ref={button}
          type="button"
          class="button quiet icon-only"
          aria-label={title}
          title={title}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          <Icon name="faders" />
        </button>
      )}
      {children}
      {open && <Panel onClose={close} />}
    </>
  );
}
