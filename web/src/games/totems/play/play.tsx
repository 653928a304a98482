import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TotemsAction, TotemsTurnView } from "../../../generated/protocol";
import { texts } from "../../../i18n/texts";
import { Button } from "../../../ui/button";
import { Dock } from "../../../ui/dock";
import { Sheet } from "../../../ui/sheet";
import type { PlayProps } from "../../module";
import { CheatSheet } from "../learn/cheat-sheet";
import { useLiveShow } from "../playback/live-show";
import { ReadAloudButton, useSpokenPrompt } from "../read-aloud";
import { Hand } from "../reward-cards";
import type { Totems } from "../scene";
import { Status } from "../status";
import { Tabletop } from "../tabletop";
import { useFreezeClock } from "./freeze-clock";
import { Question } from "./question";

export function Play(props: PlayProps<Totems>) {
  const { setup, players, seats, shared, prompt } = props;
  const t = texts("totems");
  const people = seats.filter(({ seat }) => !players[seat].bot);
  const held = seats.map(({ seat }) => seat);
  const show = useLiveShow(
    props,
    people.map(({ seat }) => seat),
  );
  const clock = useFreezeClock(props, people);
  const [considering, setConsidering] = useState<{ prompt: number; turning: TotemsTurnView | null } | null>(null);
  const [helping, setHelping] = useState(false);
  const controls = useRef<HTMLDivElement>(null);
  const sending = useRef(false);

  const asked = show.settled ? people.find(({ view }) => view.can.length > 0) : undefined;
  const considered = asked && considering?.prompt === prompt ? considering.turning : null;

  useSpokenPrompt(props, asked?.seat, prompt);

  async function send(action: TotemsAction) {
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
      onMove={
        asked?.view.can.includes("move") && props.view.moves.length > 1 ? (to) => send({ type: "move", to }) : undefined
      }
    >
      <Dock>
        <Status scene={{ ...props, clock }} {...show} held={held}>
          <ReadAloudButton />
          <Button icon="book" label={t.cheatSheet} onClick={() => setHelping(true)} />
        </Status>
        <div ref={controls} class="tt-controls">
          {asked ? (
            <Question
              key={`${prompt} ${asked.seat}`}
              scene={props}
              held={asked}
              shared={shared}
              considered={considered}
              consider={(turning) => setConsidering({ prompt, turning })}
              send={send}
            />
          ) : (
            !shared && <Hand cards={seats[0].view.hand} />
          )}
        </div>
      </Dock>
      {helping && (
        <Sheet title={t.cheatSheet} onClose={() => setHelping(false)}>
          <div class="prose">
            <CheatSheet inPlay={{ options: setup.options, scene: props, seats, shared }} />
          </div>
        </Sheet>
      )}
    </Tabletop>
  );
}
