import { say, useReadingAloud } from "../../device/speech";
import type { TotemsReward } from "../../generated/protocol";
import { texts } from "../../i18n/texts";
import { Button } from "../../ui/button";

const QUARTER = "M5 20v-3A10 10 0 0 1 15 7h5M16 3l4 4-4 4";
const STROKES: Record<TotemsReward, string> = {
  quarter: QUARTER,
  half: "M3 18v-5a7.5 7.5 0 0 1 15 0v5M14 14l4 4 4-4",
  freeze: "M12 2v20M3.3 7l17.4 10M3.3 17L20.7 7M9 3.5l3 3 3-3M9 20.5l3-3 3 3",
};

export function RewardIcon({ card, mirrored }: { card: TotemsReward; mirrored?: boolean }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[card]} transform={mirrored ? "matrix(-1 0 0 1 24 0)" : undefined} />
    </svg>
  );
}

export function TurnIcon({ quarters }: { quarters: number }) {
  return <RewardIcon card={quarters === 2 ? "half" : "quarter"} mirrored={quarters === 3} />;
}

/** The player's own cards. They lie flat under a caption, unlike the buttons of a discard. */
export function Hand({ cards }: { cards: TotemsReward[] }) {
  const t = texts("totems");
  const reading = useReadingAloud();
  const readOut = () => void say(cards.map((card) => t.voice.cards[card]).join(" "));
  if (cards.length === 0) return <p class="note">{t.noCards}</p>;
  return (
    <div class="tt-own-hand">
      {reading.on ? (
        <Button kind="quiet" small icon="speech" label={t.voice.readCards} onClick={readOut} />
      ) : (
        <span class="note" aria-hidden="true">
          {t.youHold}
        </span>
      )}
      <ul class="tt-hand" aria-label={t.yourCards}>
        {cards.map((card, index) => (
          <li key={`${index} ${card}`} class={`tt-reward ${card}`}>
            <RewardIcon card={card} />
            {t.cards[card]}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The face-up pile. */
export function Discards({ pile }: { pile: Record<TotemsReward, number> }) {
  const t = texts("totems");
  const counts = (Object.keys(STROKES) as TotemsReward[]).map((card) => `${t.cards[card]}\u00a0×\u00a0${pile[card]}`);
  return (
    <p class="note">
      <b>{t.discardPile}</b> {counts.join(", ")}
    </p>
  );
}
