import { texts } from "../../../i18n/texts";
import { Button } from "../../../ui/button";
import { Proposals } from "../proposals";
import { isClass } from "../sizes";
import { Extras } from "./extras";
import type { Turn } from "./turn";
import { ObjectionNote, useDraft, WordForm } from "./word-form";

/** A bot cannot hear, so its word is answered in writing even at a table that answers aloud. */
function answersAloud({ setup: { options }, view, players }: Turn): boolean {
  return options.spoken && options.mode === "cooperative" && view.route !== null && !players[view.route.driver].bot;
}

function hasFellowGuessers({ view, seat }: Turn): boolean {
  return view.teams[view.answering].seats.some((other) => other !== seat && other !== view.route?.driver);
}

/**
 * A guesser's controls. The main button goes by the player's part and not by the moment, so it never changes its meaning
 * as an association arrives: the decider's answers, or waits until it can, and anyone else's proposes.
 */
export function Guess({ turn }: { turn: Turn }) {
  const t = texts("brain-train").steps;
  const draft = useDraft(turn, "guess");
  const deciding = turn.view.decider === turn.seat;
  const answer = (word: string) => draft.send((anyway) => ({ type: "answer", word, anyway }));
  const propose = () => draft.send(() => ({ type: "propose", word: draft.word }));
  const proposals = <Proposals route={turn.view.route} turn={turn} ranked={isClass(turn)} onAnswer={answer} />;

  if (deciding && answersAloud(turn)) {
    return (
      <>
        {proposals}
        <ObjectionNote turn={turn} draft={draft} />
        <Extras turn={turn} />
        <Button kind="primary" disabled={!turn.can("final_answer")} onClick={() => turn.act({ type: "final_answer" })}>
          {t.finalAnswer}
        </Button>
      </>
    );
  }
  return (
    <>
      {proposals}
      <WordForm
        turn={turn}
        draft={draft}
        label={t.guess}
        action={deciding ? t.answer : t.propose}
        disabled={!turn.can(deciding ? "answer" : "propose")}
        onSubmit={deciding ? () => answer(draft.word) : propose}
      >
        <Extras turn={turn}>
          {deciding && hasFellowGuessers(turn) && (
            <Button small disabled={!draft.word || !turn.can("propose")} onClick={propose}>
              {t.propose}
            </Button>
          )}
        </Extras>
      </WordForm>
    </>
  );
}
