import { useEffect, useState } from "preact/hooks";
import { faceOf } from "../characters/face";
import type { GameModule, GameTypes, Scene } from "../games/module";
import { texts } from "../i18n/texts";
import type { Replay, Tagged } from "../protocol/messages";
import { displayName } from "../shell/names";
import { Button } from "../ui/button";
import { Dock } from "../ui/dock";

const STEP_MS = 1600;
const NO_EVENTS: Tagged[] = [];

export function Projector({ replay, game }: { replay: Replay; game: GameModule }) {
  const t = texts("shell").replay;
  const [{ index, stepped }, setPosition] = useState({ index: 0, stepped: false });
  const [playing, setPlaying] = useState(false);
  const last = replay.frames.length - 1;

  const jump = (to: number) => setPosition({ index: to, stepped: false });
  const step = (by: 1 | -1) =>
    setPosition(({ index }) => ({ index: Math.max(0, Math.min(last, index + by)), stepped: by === 1 }));

  function togglePlaying() {
    if (index === last) jump(0);
    setPlaying(!playing);
  }

  useEffect(() => {
    if (!playing) return;
    if (index === last) return setPlaying(false);
    const timer = setTimeout(() => step(1), STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, index]);

  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (event.target instanceof HTMLInputElement || event.altKey) return;
      if (event.key === "ArrowRight") step(1);
      if (event.key === "ArrowLeft") step(-1);
    };
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  }, []);

  const frame = replay.frames[index];
  const scene: Scene<GameTypes> = {
    setup: replay.setup,
    view: frame.view,
    players: frame.players.map((holder) => ({
      name: displayName(holder),
      bot: holder.bot !== null || holder.stand_in,
      connected: true,
      face: faceOf(holder),
    })),
    clock: null,
    events: stepped ? frame.events : NO_EVENTS,
  };
  const caption = frame.events.map((event) => game.announce(event, { ...scene, events: frame.events })).filter(Boolean);
  const position = t.position({ step: index + 1, steps: last + 1 });

  return (
    <>
      <game.ReplayFrame {...scene} seats={replay.players.map((_, seat) => frame.seats[seat])} />
      <Dock>
        <p class="replay-caption" role="status" tabIndex={0}>
          {caption.join(" ")}
        </p>
        <input
          class="replay-scrubber"
          type="range"
          min={0}
          max={last}
          value={index}
          aria-label={t.step}
          aria-valuetext={position}
          onInput={(event) => jump(event.currentTarget.valueAsNumber)}
        />
        <div class="entry">
          <span class="grow note">{position}</span>
          <Button icon="back" label={t.previous} onClick={() => step(-1)} />
          <Button
            kind="primary"
            icon={playing ? "pause" : "play"}
            label={playing ? t.pause : t.play}
            onClick={togglePlaying}
          />
          <Button icon="next" label={t.next} onClick={() => step(1)} />
        </div>
      </Dock>
    </>
  );
}
