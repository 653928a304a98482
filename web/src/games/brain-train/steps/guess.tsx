import { translate } from "../../../i18n/language";
import { Button } from "../../../ui/button";
import { Proposals } from "../proposals";
import { stepText } from "../text/steps";
import { Extras } from "./extras";
import type { Turn } from "./turn";
import { ObjectionNote, useDraft, WordForm } from "./word-form";

export function Guess({ turn }: { turn: Turn }) {
  const t = translate(stepText);
  const draft = useDraft(turn);
  const deciding = turn.can("answer") && turn.can("pass");
  const answer = (word: string) => draft.send((anyway) => ({ type: "answer", word, anyway }));
  const propose = () => draft.send(() => ({ type: "propose", word: draft.word }));

  if (turn.can("final_answer")) {
    return (
      <>
        <Proposals route={turn.view.route} turn={turn} onAnswer={answer} />
        <ObjectionNote turn={turn} draft={draft} />
        <Button kind="primary" onClick={() => turn.act({ type: "final_answer" })}>
          {t.finalAnswer}
        </Button>
        <Extras turn={turn} />
      </>
    );
  }
  return (
    <>
      <Proposals route={turn.view.route} turn={turn} onAnswer={answer} />
      <WordForm
        turn={turn}
        draft={draft}
        label={t.guess}
        action={deciding || !turn.can("propose") ? t.answer : t.propose}
        disabled={!deciding && !turn.can("propose")}
        onSubmit={deciding ? () => answer(draft.word) : propose}
      />
      <Extras turn={turn}>
        {deciding && turn.can("propose") && draft.word && (
          <Button small onClick={propose}>
            {t.propose}
          </Button>
        )}
      </Extras>
    </>
  );
}
