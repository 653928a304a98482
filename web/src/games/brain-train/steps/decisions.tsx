import { translate } from "../../../i18n/language";
import { Button } from "../../../ui/button";
import { Token } from "../art/tokens";
import { foulReason, voteCount } from "../situation";
import { boardText } from "../text/board";
import { stepText } from "../text/steps";
import { Ticket } from "../ticket";
import type { Choice, Vote } from "../types";
import type { Turn } from "./turn";

export function Volunteer({ turn }: { turn: Turn }) {
  const t = translate(stepText);
  return (
    <>
      {turn.can("volunteer") && (
        <Button kind="primary" onClick={() => turn.act({ type: "volunteer" })}>
          {t.volunteer}
        </Button>
      )}
      {turn.can("name_driver") && (
        <div class="stack whistlers" role="group" aria-label={t.whistler}>
          <p class="note centred">{t.whistler}</p>
          <div class="buttons">
            {turn.players.map(({ name }, seat) => (
              <Button key={seat} small onClick={() => turn.act({ type: "name_driver", seat })}>
                {name}
              </Button>
            ))}
          </div>
        </div>
      )}
    </>
  );
}

export function Mark({ turn }: { turn: Turn }) {
  const { marks } = translate(stepText);
  return (
    <>
      {turn.shared && <Ticket card={turn.own.card} />}
      <div class="buttons">
        <Button kind="good" icon="check" onClick={() => turn.act({ type: "mark", result: "right" })}>
          {marks.right}
        </Button>
        <Button kind="primary" icon="close" onClick={() => turn.act({ type: "mark", result: "wrong" })}>
          {marks.wrong}
        </Button>
      </div>
      <Button small onClick={() => turn.act({ type: "mark", result: "unheard" })}>
        {marks.unheard}
      </Button>
    </>
  );
}

export function Choose({ turn, choice }: { turn: Turn; choice: Choice }) {
  const { prizes } = translate(boardText);
  return (
    <div class="buttons prizes">
      {choice.options.map((option) => (
        <Button key={option} onClick={() => turn.act({ type: "choose", option })}>
          <Token kind={option} />
          {prizes[option]}
        </Button>
      ))}
    </div>
  );
}

export function Ballot({ turn, vote }: { turn: Turn; vote: Vote }) {
  const t = translate(stepText);
  const accused = vote.kind === "foul" && vote.accused === turn.seat;
  const cast = (yes: boolean) => turn.act({ type: "vote", yes });
  return (
    <>
      {vote.kind === "appeal" && turn.view.route?.foul && <p>{foulReason(turn.view.route.foul)}</p>}
      <p class="note">
        {vote.exposed && `${t.exposed}. `}
        {voteCount(vote)}
      </p>
      {turn.can("vote") && (
        <div class="buttons prizes">
          <Button onClick={() => cast(true)}>{accused ? t.admit : t.yes}</Button>
          {!accused && <Button onClick={() => cast(false)}>{t.no}</Button>}
        </div>
      )}
    </>
  );
}

/** The shown word. One press goes on for every seat of the device. */
export function GoOn({ turn, turns }: { turn: Turn; turns: Turn[] }) {
  const t = translate(stepText);
  const waiting = turns.filter((held) => held.can("go_on"));
  const foul = turn.view.route?.foul;

  async function goOn() {
    for (const held of waiting) await held.attempt({ type: "go_on" });
  }

  return (
    <>
      {foul && <p>{foulReason(foul)}</p>}
      <div class="buttons">
        {turn.can("appeal") && <Button onClick={() => turn.act({ type: "appeal" })}>{t.appeal}</Button>}
        <Button kind="primary" disabled={waiting.length === 0} onClick={goOn}>
          {t.goOn}
        </Button>
      </div>
    </>
  );
}
