import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { translate } from "../../../i18n/language";
import type { Refusal } from "../../../protocol/messages";
import { Button } from "../../../ui/button";
import { Form } from "../../../ui/form";
import { stepText } from "../text/steps";
import type { Action } from "../types";
import type { Turn } from "./turn";

/** Refusals that only ask whether the player is sure. */
const QUESTIONS = ["doubt", "unknown_answer"];

interface Objection {
  message: string | Refusal;
  insist?(): Promise<void>;
}

export interface Draft {
  word: string;
  objection: Objection | null;
  input: RefObject<HTMLInputElement>;
  write(word: string): void;
  object(message: string | Refusal): void;
  /** Sends the action that `make` builds, and keeps the word unless it is accepted. */
  send(make: (anyway: boolean) => Action): Promise<void>;
}

export function useDraft(turn: Turn): Draft {
  const [word, setWord] = useState("");
  const [objection, setObjection] = useState<Objection | null>(null);
  const input = useRef<HTMLInputElement>(null);
  const latest = useRef(turn);
  latest.current = turn;
  useEffect(() => setObjection(null), [turn.view.phase, turn.view.route?.attempt]);

  function write(word: string) {
    setWord(word);
    setObjection(null);
  }

  async function send(make: (anyway: boolean) => Action, anyway = false) {
    const refusal = await latest.current.attempt(make(anyway));
    if (!refusal) return write("");
    setObjection({ message: refusal, insist: QUESTIONS.includes(refusal.code) ? () => send(make, true) : undefined });
  }

  return { word, objection, input, write, send, object: (message) => setObjection({ message }) };
}

export function ObjectionNote({ turn, draft: { objection } }: { turn: Turn; draft: Draft }) {
  if (!objection) return null;
  const { message, insist } = objection;
  return (
    <div class="objection">
      <p class="problem" role="alert">
        {typeof message === "string" ? message : turn.explain(message)}
      </p>
      {insist && (
        <Button small onClick={insist}>
          {translate(stepText).sendAnyway}
        </Button>
      )}
    </div>
  );
}

interface Props {
  turn: Turn;
  draft: Draft;
  label: string;
  action: string;
  disabled?: boolean;
  onSubmit(): unknown;
}

export function WordForm({ turn, draft, label, action, disabled, onSubmit }: Props) {
  // With a real keyboard, typing can begin at once. On a phone that would cover the board.
  useEffect(() => {
    const idle = document.activeElement === document.body;
    if (idle && matchMedia("(pointer: fine)").matches) draft.input.current?.focus({ preventScroll: true });
  }, [turn.view.phase]);

  return (
    <>
      <ObjectionNote turn={turn} draft={draft} />
      <Form class="entry" onSubmit={onSubmit}>
        <input
          ref={draft.input}
          class="input word-input"
          lang={turn.setup.options.language}
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          enterKeyHint="send"
          aria-label={label}
          placeholder={label}
          value={draft.word}
          onInput={(event) => draft.write(event.currentTarget.value)}
        />
        <Button kind="primary" submit disabled={disabled}>
          {action}
        </Button>
      </Form>
    </>
  );
}
