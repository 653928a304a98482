import { texts } from "../../../i18n/texts";
import { Button } from "../../../ui/button";
import type { FinishedScene } from "../scene";
import { Word } from "../word";
import { cluesOf } from "./awards";

export function ClueVote({ scene: { view, ballot } }: { scene: FinishedScene }) {
  const t = texts("brain-train").finale;
  const clues = cluesOf(view.history);
  const voter = ballot?.voter;
  if (!voter || clues.length < 2) return null;
  return (
    <fieldset class="card clue-vote">
      <legend>{voter.name ? t.yourFavouriteOf({ name: voter.name }) : t.yourFavourite}</legend>
      <div class="buttons">
        {clues.map(({ said, secret }, choice) => (
          <Button
            key={choice}
            small
            pressed={choice === voter.choice}
            meaning={`${voter.name} ${choice}`}
            onClick={() => voter.cast(choice)}
          >
            <span>
              <Word>{said}</Word>{" "}
              <small>
                <Word>{secret}</Word>
              </small>
            </span>
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
