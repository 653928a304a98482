import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../../ui/button";
import { Dock } from "../../../ui/dock";
import { Sheet } from "../../../ui/sheet";
import type { PlayProps } from "../../module";
import { MarkedCheatSheet } from "../learn/cheat-sheet";
import { usePlayback } from "../playback/playback";
import { Discards, Hand } from "../reward-cards";
import { Status } from "../status";
import { Tabletop } from "../tabletop";
import { words } from "../text";
import type { Action, Totems, Turning } from "../types";
import { Question } from "./question";

export function Play(props: PlayProps<Totems>) {
  const { view, seats, prompt } = props;
  const t = words();
  const show = usePlayback(view, props.events);
  const [considering, setConsidering] = useState<{ prompt: number; turning: Turning | null } | null>(null);
  const [helping, setHelping] = useState(false);
  const controls = useRef<HTMLDivElement>(null);
  const sending = useRef(false);

  const asked = show.settled ? seats.find((held) => held.view.can.length > 0) : undefined;
  const alone = seats.length === 1 ? seats[0] : undefined;
  const considered = asked && considering?.prompt === prompt ? considering.turning : null;

  async function send(action: Action) {
    if (!asked || sending.current) return;
    sending.current = true;
    await props.act(asked.seat, action).finally(() => (sending.current = false));
  }

  // Answering a question removes its buttons, so the keyboard is led to the next one's.
  useLayoutEffect(() => {
    if (document.activeElement !== document.body) return;
    controls.current?.querySelector<HTMLElement>(".primary, .tt-choice, input:checked")?.focus({ preventScroll: true });
  }, [prompt, asked?.seat, !considered]);

  return (
    <Tabletop
      scene={props}
      {...show}
      considered={considered}
      urgent={!!asked}
      onMove={asked?.view.can.includes("move") ? (to) => send({ type: "move", to }) : undefined}
    >
      <Dock>
        <Status scene={props} {...show} own={alone?.seat}>
          <Button icon="book" label={t.cheatSheet} onClick={() => setHelping(true)} />
        </Status>
        <div ref={controls} class="tt-controls">
          {asked ? (
            <Question
              key={`${prompt} ${asked.seat}`}
              scene={props}
              held={asked}
              shared={!alone}
              considered={considered}
              consider={(turning) => setConsidering({ prompt, turning })}
              send={send}
            />
          ) : (
            alone && <Hand cards={alone.view.hand} label={t.yourCards} />
          )}
        </div>
      </Dock>
      {helping && (
        <Sheet title={t.cheatSheet} onClose={() => setHelping(false)}>
          <div class="prose tt-cheat-sheet">
            <MarkedCheatSheet
              now={{ setup: props.setup, view, seat: alone?.seat ?? view.mover, mayTurn: !!alone?.view.turns.length }}
            />
            <Discards pile={view.reward_discards} />
          </div>
        </Sheet>
      )}
    </Tabletop>
  );
}
