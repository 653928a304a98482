import { useEffect, useState } from "preact/hooks";
import type { BrainTrainRouteView } from "../../../generated/protocol";
import { texts } from "../../../i18n/texts";
import { Avatar, paintAt } from "../../../ui/avatar";
import { AnswerChip } from "../board";
import { endingOf } from "../report";
import type { TrainScene } from "../scene";
import { nameOf, wordsWritten } from "../situation";
import { Word } from "../word";

const WHOLE_MS = 30_000;
const WORD_MS = { least: 3500, most: 5000 };

/** Which of `count` words is being retold. It is `count` once all have been, or the rest are skipped. */
export function useRetelling(count: number): { told: number; skip(): void } {
  const [told, setTold] = useState(0);
  useEffect(() => {
    if (told >= count) return;
    const wordMs = Math.min(WORD_MS.most, Math.max(WORD_MS.least, WHOLE_MS / count));
    const timer = setTimeout(() => setTold(told + 1), wordMs);
    return () => clearTimeout(timer);
  }, [told, count]);
  return { told, skip: () => setTold(count) };
}

/** One route again: its associations one by one, with the wrong answers that they drew, and then the word. */
export function Retold({ route, scene: { players } }: { route: BrainTrainRouteView; scene: TrainScene }) {
  const driver = nameOf(players, route.driver);
  const said = wordsWritten(route);
  const missesOn = (order: number) =>
    route.answers.filter(({ attempt, right }) => !right && attempt === route.associations[order]?.attempt);
  return (
    <div class={`retold ${route.outcome}`}>
      <div class="retold-driver">
        <Avatar name={driver} face={players[route.driver]?.face} paint={paintAt(route.driver)} />
        <b>{texts("brain-train").board.drove({ name: driver })}</b>
      </div>
      <ol>
        {said.map((word, order) => (
          <li key={order} style={{ "--order": order }}>
            <Word>{word}</Word>
            {missesOn(order).map((answer, index) => (
              <AnswerChip key={index} answer={answer} />
            ))}
          </li>
        ))}
      </ol>
      <p class="retold-word" style={{ "--order": said.length, "--letters": Math.max(7, route.secret?.length ?? 0) }}>
        <b>
          <Word>{route.secret ?? ""}</Word>
        </b>
        {endingOf(route, players)}
      </p>
    </div>
  );
}
