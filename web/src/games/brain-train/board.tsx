import {
  BrainTrainLimits,
  type BrainTrainAttempt,
  type BrainTrainOpenCell,
  type BrainTrainRouteView,
} from "../../generated/protocol";
import { texts } from "../../i18n/texts";
import { Icon } from "../../ui/icon";
import { Token } from "./art/tokens";
import { capitals } from "./letters";
import { isLong, LETTERS_AT_FULL_SIZE } from "./sizes";
import { useCardLanguage, Word } from "./word";

export type BoardContents = Pick<
  BrainTrainRouteView,
  "attempt" | "attempts" | "associations" | "idea" | "answers" | "secret"
> & { cells: (BrainTrainOpenCell | null)[] };

const BLANK: BoardContents = {
  attempt: 0,
  attempts: 3,
  cells: [],
  associations: [],
  idea: null,
  answers: [],
  secret: null,
};

function Cells({ cells, secret, length, turning }: BoardContents & { length: number; turning?: number[] }) {
  const t = texts("brain-train").board;
  const language = useCardLanguage();
  const revealed = [...(secret ?? "")];
  const size = { gridTemplateColumns: `repeat(${length}, 1fr)`, "--scale": Math.min(1, LETTERS_AT_FULL_SIZE / length) };
  return (
    <ol class={isLong(length) ? "cells long" : "cells"} style={size}>
      {Array.from({ length }, (_, index) => {
        const opened = cells[index]?.letter;
        const letter = capitals(opened ?? revealed[index] ?? "", language);
        const state = opened ? "opened" : letter ? "revealed" : secret ? "unused" : "closed";
        const turns = letter !== "" && (turning?.includes(index) ?? true);
        return (
          <li
            key={`${index}${state}`}
            class={turns ? `cell ${state} turning` : `cell ${state}`}
            style={{ "--order": index }}
          >
            <span
              role="img"
              aria-label={letter ? t.cell({ number: index + 1, letter }) : t.closedCell({ number: index + 1 })}
            >
              {letter ? <Word>{letter}</Word> : index + 1}
            </span>
          </li>
        );
      })}
    </ol>
  );
}

export function AnswerChip({ answer: { word, how, right, steal } }: { answer: BrainTrainAttempt }) {
  const t = texts("brain-train").board;
  return (
    <span class={right ? "answer right" : "answer wrong"}>
      <Icon name={right ? "check" : "close"} label={right ? t.right : t.wrong} />
      {steal && <i>{t.steal}: </i>}
      {how === "typed" ? <Word>{word ?? ""}</Word> : t.answers[how]}
    </span>
  );
}

function Attempt({ attempt, contents, turning }: { attempt: number; contents: BoardContents; turning?: number[] }) {
  const association = contents.associations.find((given) => given.attempt === attempt);
  const fresh = turning?.some((cell) => cell === association?.cell) ?? true;
  const current = attempt === contents.attempt && contents.secret === null;
  return (
    <li class="attempt" aria-current={current ? "step" : undefined}>
      <span class="attempt-number">{attempt}</span>
      {association && (
        <b class={fresh ? "association fresh" : "association"}>
          <Word>{association.word}</Word>
        </b>
      )}
      {association?.waived && <i>{texts("brain-train").board.waived}</i>}
      <span class="answers">
        {contents.answers
          .filter((answer) => answer.attempt === attempt)
          .map((answer, index) => (
            <AnswerChip key={index} answer={answer} />
          ))}
      </span>
    </li>
  );
}

interface Props {
  route: BoardContents | null;
  covered?: boolean;
  /** Of the row of cells. */
  length?: number;
  /** The cells that are seen to turn over. By default each does as its letter appears. */
  turning?: number[];
}

/** The driver's board: the cells, a row for each attempt, and the Idea. */
export function Board({ route, covered, length = BrainTrainLimits.longest_word, turning }: Props) {
  const t = texts("brain-train").board;
  const contents = route && !covered ? route : BLANK;
  return (
    <div class="board" role="group" aria-label={t.board}>
      <Cells {...contents} length={length} turning={turning} />
      {covered ? (
        <p class="board-cover">
          <Icon name="lock" /> {t.covered}
        </p>
      ) : (
        <ol class="attempts">
          {Array.from({ length: contents.attempts }, (_, index) => (
            <Attempt key={index} attempt={index + 1} contents={contents} turning={turning} />
          ))}
          {contents.idea && (
            <li class="attempt">
              <Token kind="idea" />
              <span class="visually-hidden">{t.prizes.idea}</span>
              <b class="association idea">
                <Word>{contents.idea}</Word>
              </b>
            </li>
          )}
        </ol>
      )}
    </div>
  );
}
