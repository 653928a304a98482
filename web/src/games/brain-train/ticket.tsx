import { useState } from "preact/hooks";
import { texts } from "../../i18n/texts";
import { Button } from "../../ui/button";
import { Guard } from "../../ui/guard";
import { announce } from "../../ui/messages";
import { Sheet } from "../../ui/sheet";
import { isLong } from "./sizes";
import { Word } from "./word";

export function TicketWord({ word, unspoken }: { word: string; unspoken?: boolean }) {
  return (
    <b class={isLong([...word].length) ? "ticket-word long" : "ticket-word"} aria-hidden={unspoken}>
      <Word>{word}</Word>
    </b>
  );
}

/** A player's card. Others can hear a screen reader, so it speaks the word only when asked. */
export function Ticket({ card }: { card: string | null }) {
  const t = texts("brain-train").steps;
  return (
    <div class="ticket">
      <small>{t.yourCard}</small>
      {card ? (
        <>
          <TicketWord word={card} unspoken />
          <button type="button" class="ticket-speak" onClick={() => announce(card)}>
            {t.speakCard}
          </button>
        </>
      ) : (
        <span>{t.noCard}</span>
      )}
    </div>
  );
}

/** On a shared device a card is fetched from behind the cover, which returns whenever `reason` or the card changes. */
export function GuardedTicket({ name, reason, card }: { name: string; reason: string; card: string | null }) {
  const title = texts("brain-train").steps.cardOf({ name });
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button small icon="lock" label={title} onClick={() => setOpen(true)}>
        {name}
      </Button>
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          <Guard name={name} reason={`${reason} ${card}`} shared>
            <Ticket card={card} />
          </Guard>
        </Sheet>
      )}
    </>
  );
}
