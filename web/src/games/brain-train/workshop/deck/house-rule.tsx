/** The house rule that allows cards shorter and longer than the rulebook's. */
import {
  BrainTrainLimits,
  type BrainTrainCardLengths,
  type BrainTrainDeckDetails,
  type BrainTrainRemark,
} from "../../../../generated/protocol";
import { texts } from "../../../../i18n/texts";
import { Button } from "../../../../ui/button";
import { Toggle } from "../../../../ui/fields";
import type { EditorProps } from "../../../../workshop/craft";
import { RULEBOOK_LENGTHS } from "../../sizes";
import type { DeckDoc } from "./document";

type Props = EditorProps<DeckDoc, BrainTrainDeckDetails>;

const HOUSE = { shortest: BrainTrainLimits.shortest_house_word, longest: BrainTrainLimits.longest_house_word };

const asRange = ({ shortest, longest }: BrainTrainCardLengths) => `${shortest}-${longest}`;

function wouldBeKept({ why }: BrainTrainRemark): boolean {
  const letters = Number(why.values.letters);
  return why.code === "wrong_length" && letters >= HOUSE.shortest && letters <= HOUSE.longest;
}

export function HouseRuleSwitch({ doc, edit, checked }: Props) {
  const t = texts("brain-train-workshop").deck;
  const range = doc.letters ?? asRange(checked?.details.letters ?? RULEBOOK_LENGTHS);
  return (
    <Toggle
      label={t.houseRule(HOUSE)}
      note={t.aboutHouseRule}
      checked={range !== asRange(RULEBOOK_LENGTHS)}
      onChange={(on) => edit({ ...doc, letters: asRange(on ? HOUSE : RULEBOOK_LENGTHS) })}
    />
  );
}

/** Shown while words are left out that the house rule would keep. */
export function HouseRuleOffer({ doc, edit, checked }: Props) {
  const t = texts("brain-train-workshop").deck;
  const count = checked?.details.dropped.filter(wouldBeKept).length ?? 0;
  if (count === 0) return null;
  return (
    <div class="stack">
      <p class="tip">{t.leftOutForLength({ count })}</p>
      <Button onClick={() => edit({ ...doc, letters: asRange(HOUSE) })}>{t.keepThem}</Button>
    </div>
  );
}
