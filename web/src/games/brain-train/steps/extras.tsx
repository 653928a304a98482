import type { ComponentChildren } from "preact";
import { translate } from "../../../i18n/language";
import { Button } from "../../../ui/button";
import { ConfirmButton } from "../../../ui/confirm-button";
import { Token } from "../art/tokens";
import { boardText } from "../text/board";
import { stepText } from "../text/steps";
import type { Turn } from "./turn";

/** The lesser moves, under the main one. */
export function Extras({ turn, children }: { turn: Turn; children?: ComponentChildren }) {
  const t = translate(stepText);
  const { prizes } = translate(boardText);
  return (
    <div class="buttons extras">
      {children}
      {turn.can("call_hint") &&
        turn.own.hints.map((hint) => (
          <Button key={hint} small onClick={() => turn.act({ type: "call_hint", hint })}>
            <Token kind={hint} />
            {prizes[hint]}
          </Button>
        ))}
      {turn.can("ask_bots") && (
        <Button small onClick={() => turn.act({ type: "ask_bots" })}>
          {t.askBots}
        </Button>
      )}
      {turn.can("pass") && (
        <ConfirmButton small warning={t.aboutPass} onConfirm={() => turn.act({ type: "pass" })}>
          {t.pass}
        </ConfirmButton>
      )}
    </div>
  );
}
