import type { ComponentChildren } from "preact";
import type { BrainTrainAction, BrainTrainSoloView } from "../../../generated/protocol";
import { texts } from "../../../i18n/texts";
import type { Refusal } from "../../../protocol/messages";
import { Button } from "../../../ui/button";
import { RULEBOOK_LENGTHS } from "../sizes";
import { owedLine } from "../stakes";
import { Guess } from "../steps/guess";
import { Cab } from "./cab";
import type { Move } from "./tries";
import { GUESSER, soloTurn } from "./turn";

/** Moves as they are kept. An answer that was once accepted must never again be asked about. */
export function settled(moves: Move[] = []): Move[] {
  return moves.map((move) => (move.type === "answer" ? { ...move, anyway: true } : move));
}

interface Props {
  shown: BrainTrainSoloView;
  play(move: Move): Promise<Refusal | null>;
  heading?: string;
  /** For a single route: what follows its end, under the board and as the next step. */
  ending?: { below?: ComponentChildren; step: ComponentChildren };
}

/** A route with a scripted driver, until its word has been shown. */
export function Guessing({ shown, play, heading, ending }: Props) {
  const t = texts("brain-train-solo").guess;
  const turn = soloTurn(shown, GUESSER, (action: BrainTrainAction) => play(action as Move));
  const { route } = shown.view;
  if (!route?.secret) {
    const untried = route?.number === 0 && route.answers.length === 0;
    const tip = untried && <p class="note">{t.tip(RULEBOOK_LENGTHS)}</p>;
    return (
      <Cab {...turn} railway heading={heading ?? t.title} below={tip}>
        <Guess turn={turn} />
      </Cab>
    );
  }
  const outcome = route.outcome === "guessed" ? t.found({ attempt: route.attempt }) : t.missed;
  const cost = route.doomed ? texts("brain-train").stakes.doomed : owedLine(shown.view);
  return (
    <Cab {...turn} railway={!ending?.below} heading={outcome} note={ending ? null : cost} below={ending?.below}>
      {ending?.step ?? (
        <Button kind="primary" onClick={() => turn.act({ type: "go_on" })}>
          {texts("brain-train").steps.goOn}
        </Button>
      )}
    </Cab>
  );
}
