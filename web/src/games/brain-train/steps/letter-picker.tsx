import { translate } from "../../../i18n/language";
import { stepText } from "../text/steps";
import type { CardCell } from "../types";

interface Props {
  cells: CardCell[];
  picked: number | null;
  onPick(cell: number): void;
  /** A letter that cannot be opened can still be pressed, to learn why. */
  onRefuse(code: string): void;
}

export function LetterPicker({ cells, picked, onPick, onRefuse }: Props) {
  const t = translate(stepText);
  return (
    <div class="letter-picker" role="group" aria-label={t.yourLetters}>
      {cells.map(({ letter, status }, cell) => (
        <button
          key={cell}
          type="button"
          class={status === "available" ? "letter" : "letter barred"}
          aria-label={t.letterAt(letter.toUpperCase(), cell + 1)}
          aria-pressed={cell === picked}
          aria-disabled={status !== "available"}
          onClick={() => (status === "available" ? onPick(cell) : onRefuse(status))}
        >
          {letter}
        </button>
      ))}
    </div>
  );
}
