import type { BrainTrainOpening } from "../../../generated/protocol";
import { texts } from "../../../i18n/texts";
import { Icon } from "../../../ui/icon";
import { Gear } from "../art/gear";
import { capitals } from "../letters";
import { isLong } from "../sizes";
import { useCardLanguage, Word } from "../word";

interface Props {
  cells: BrainTrainOpening[];
  /** Marks what each letter costs. A Letter hint opens any for nothing. */
  priced?: boolean;
  picked: number | null;
  onPick(cell: number): void;
  /** A letter that cannot be opened can still be pressed, to learn why. */
  onRefuse(code: string): void;
}

export function LetterPicker({ cells, priced, picked, onPick, onRefuse }: Props) {
  const t = texts("brain-train").steps;
  const language = useCardLanguage();
  return (
    <div class={isLong(cells.length) ? "letter-picker long" : "letter-picker"} role="group" aria-label={t.yourLetters}>
      {cells.map(({ letter, status, gears, crashes }, cell) => {
        const available = status === "available";
        const costly = priced && available && (gears > 0 || crashes);
        const name = t.letterAt({ letter: capitals(letter, language), number: cell + 1 });
        const warning = crashes ? t.fatalLetter({ letter: name }) : t.costlyLetter({ letter: name, gears });
        return (
          <button
            key={cell}
            type="button"
            class={available ? "letter" : "letter barred"}
            aria-label={costly ? warning : name}
            aria-pressed={cell === picked}
            aria-disabled={!available}
            onClick={() => (available ? onPick(cell) : onRefuse(status))}
          >
            <Word>{letter}</Word>
            {costly && <span class="letter-price">{crashes ? <Icon name="warning" /> : <Gear />}</span>}
          </button>
        );
      })}
    </div>
  );
}
