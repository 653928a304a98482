import { useState } from "preact/hooks";
import { translate } from "../../../i18n/language";
import { listLetters } from "../text/refusals";
import { stepText } from "../text/steps";
import type { CardCell } from "../types";
import { LetterPicker } from "./letter-picker";
import type { Turn } from "./turn";
import { useDraft, WordForm } from "./word-form";

function initialOf(word: string): string {
  return word.trim().normalize().toLowerCase().replace("ё", "е").charAt(0);
}

/** The cell that goes with what is typed: the tapped one while it fits, so typing alone is enough to pick. */
function cellFor(cells: CardCell[], word: string, tapped: number | null): number | null {
  const fits = ({ letter }: CardCell) => initialOf(letter) === initialOf(word);
  if (tapped !== null && fits(cells[tapped])) return tapped;
  const found = cells.findIndex((cell) => cell.status === "available" && fits(cell));
  return found >= 0 ? found : tapped;
}

export function Associate({ turn }: { turn: Turn }) {
  const t = translate(stepText);
  const { cells, initials, waived } = turn.own;
  const draft = useDraft(turn);
  const [tapped, setTapped] = useState<number | null>(null);
  const borrowing = initials.length > 0;
  const firstAvailable = cells.findIndex(({ status }) => status === "available");
  const cell = borrowing
    ? (tapped ?? (firstAvailable < 0 ? null : firstAvailable))
    : cellFor(cells, draft.word, tapped);

  function pick(index: number) {
    const { letter } = cells[index];
    setTapped(index);
    draft.write(borrowing || initialOf(draft.word) === initialOf(letter) ? draft.word : letter);
    draft.input.current?.focus();
  }

  function send() {
    if (cell !== null || borrowing)
      return draft.send((anyway) => ({ type: "associate", cell, word: draft.word, anyway }));
    const barred = cells.find(({ letter }) => initialOf(letter) === initialOf(draft.word));
    draft.object(barred ? { code: barred.status } : t.pickLetter);
  }

  return (
    <>
      <LetterPicker cells={cells} picked={cell} onPick={pick} onRefuse={(code) => draft.object({ code })} />
      {borrowing && <p class="note">{t.startWith(listLetters(initials))}</p>}
      {waived && <p class="note">{t.waived}</p>}
      <WordForm turn={turn} draft={draft} label={t.association} action={t.send} onSubmit={send} />
    </>
  );
}
