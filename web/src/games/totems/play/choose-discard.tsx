import { useState } from "preact/hooks";
import { texts } from "../../../i18n/texts";
import { RewardIcon } from "../reward-cards";
import type { Asking } from "./asking";
import { useByItself } from "./by-itself";

const READING_MS = 2000;
/** An answer that always came at once would tell the table what kind of hand had no choice. */
const MOST_DITHERING_MS = 2500;

/** Only one kind of card can go, so it goes by itself. */
export function OnlyDiscard({ held, send }: Asking) {
  const t = texts("totems");
  const [card] = held.view.discards;
  const [pauseMs] = useState(() => READING_MS + Math.random() * MOST_DITHERING_MS);
  useByItself(() => send({ type: "discard", card }), pauseMs);
  return (
    <p class="tt-only-move">
      <RewardIcon card={card} />
      <span>
        <b>{t.cards[card]}</b>
        {card === "freeze" ? t.spareFreeze : t.spareCard}
      </span>
    </p>
  );
}

export function ChooseDiscard({ held, send }: Asking) {
  const t = texts("totems");
  return (
    <>
      <p>{t.discardOne}</p>
      <div class="tt-discards">
        {held.view.hand.map((card, index) => (
          <button
            key={index}
            type="button"
            class={`tt-reward ${card}${held.view.discards.includes(card) ? " tt-choice" : ""}`}
            aria-label={t.discard({ card: t.cards[card] })}
            disabled={!held.view.discards.includes(card)}
            onClick={() => send({ type: "discard", card })}
          >
            <RewardIcon card={card} />
            {t.cards[card]}
          </button>
        ))}
      </div>
    </>
  );
}
