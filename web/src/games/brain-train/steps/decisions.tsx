import type { BrainTrainChoiceView, BrainTrainPoll } from "../../../generated/protocol";
import { texts } from "../../../i18n/texts";
import { Button } from "../../../ui/button";
import { Fold } from "../../../ui/fields";
import { Token } from "../art/tokens";
import { isClass } from "../sizes";
import { Ticket } from "../ticket";
import type { Turn } from "./turn";

export function Volunteer({ turn }: { turn: Turn }) {
  const t = texts("brain-train").steps;
  const seats = turn.players.map((player, seat) => ({ ...player, seat }));
  const people = seats.filter(({ bot }) => !bot);
  const firstBot = seats.find(({ bot }) => bot);
  const name = (seat: number) => turn.act({ type: "name_driver", seat });
  const words = texts("brain-train").class;
  const nameButtons = (
    <div class="buttons">
      {people.map((person) => (
        <Button key={person.seat} small onClick={() => name(person.seat)}>
          {person.name}
        </Button>
      ))}
    </div>
  );
  return (
    <>
      {turn.can("volunteer") && (
        <Button kind="primary" onClick={() => turn.act({ type: "volunteer" })}>
          {turn.own.card ? t.volunteer : words.volunteer}
        </Button>
      )}
      {!turn.can("volunteer") && turn.view.yet_to_drive.length > 0 && <p class="note centred">{words.othersFirst}</p>}
      {turn.can("name_driver") && isClass(turn) && (
        <Fold title={words.nameDriver}>
          <div class="name-list">{nameButtons}</div>
        </Fold>
      )}
      {turn.can("name_driver") && people.length > 1 && !isClass(turn) && (
        <div class="stack whistlers" role="group" aria-label={t.whistler}>
          <p class="note centred">{t.whistler}</p>
          {nameButtons}
        </div>
      )}
      {turn.can("name_driver") && firstBot && (
        <Button small onClick={() => name(firstBot.seat)}>
          {t.botFirst}
        </Button>
      )}
    </>
  );
}

export function Mark({ turn }: { turn: Turn }) {
  const { marks } = texts("brain-train").steps;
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

export function Choose({ turn, choice }: { turn: Turn; choice: BrainTrainChoiceView }) {
  const { prizes } = texts("brain-train").board;
  return (
    <div class="buttons prizes" data-meaning={turn.prompt}>
      {choice.options.map((option) => (
        <Button key={option} onClick={() => turn.act({ type: "choose", option })}>
          <Token kind={option} />
          {prizes[option]}
        </Button>
      ))}
    </div>
  );
}

export function Ballot({ turn, vote }: { turn: Turn; vote: BrainTrainPoll }) {
  const t = texts("brain-train").steps;
  const accused = vote.kind === "foul" && vote.accused === turn.seat;
  const cast = (yes: boolean) => turn.act({ type: "vote", yes });
  if (!turn.can("vote")) return null;
  return (
    <div class="buttons prizes">
      <Button onClick={() => cast(true)}>{accused ? t.admit : t.yes}</Button>
      {!accused && <Button onClick={() => cast(false)}>{t.no}</Button>}
    </div>
  );
}

/** The shown word. One press goes on for every seat of the device. */
export function GoOn({ turn, turns }: { turn: Turn; turns: Turn[] }) {
  const t = texts("brain-train").steps;
  const waiting = turns.filter((held) => held.can("go_on"));

  async function goOn() {
    for (const held of waiting) await held.attempt({ type: "go_on" });
  }

  return (
    <div class="buttons">
      {turn.can("appeal") && <Button onClick={() => turn.act({ type: "appeal" })}>{t.appeal}</Button>}
      <Button kind="primary" disabled={waiting.length === 0} onClick={goOn}>
        {t.goOn}
      </Button>
    </div>
  );
}
