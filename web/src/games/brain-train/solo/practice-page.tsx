import { useState } from "preact/hooks";
import { language } from "../../../i18n/language";
import { texts } from "../../../i18n/texts";
import { Page } from "../../../shell/page";
import { paths } from "../../../shell/route";
import { Button, LinkButton } from "../../../ui/button";
import { Associate } from "../steps/associate";
import { Cab } from "./cab";
import { drivingTurn, type Drive } from "./driving";
import { Awaiting, useSoloGame } from "./engine";
import { Guessing } from "./guessing";
import { soloPaths } from "./links";
import { PickWord } from "./pick-word";
import type { Move } from "./tries";

const title = () => texts("brain-train").entrance.practice;

function GuessOnce({ onDone }: { onDone(): void }) {
  const t = texts("brain-train-solo").practice;
  const [request, keep] = useState({ type: "play_practice" as const, language: language.value, moves: [] as Move[] });
  const game = useSoloGame(request, keep);
  const play = (move: Move) => game.attempt({ ...request, moves: [...request.moves, move] });
  if (!game.shown) return <Awaiting refusal={game.refusal} />;
  const step = (
    <Button kind="primary" onClick={onDone}>
      {t.drive}
    </Button>
  );
  return (
    <Page title={title()}>
      <Guessing shown={game.shown} play={play} heading={t.guessFirst} ending={{ step }} />
    </Page>
  );
}

function DriveOnce({ start }: { start: Drive }) {
  const t = texts("brain-train-solo").practice;
  const { steps, entrance } = texts("brain-train");
  const [drive, keep] = useState(start);
  const game = useSoloGame(drive, keep);
  if (!game.shown) return <Awaiting refusal={game.refusal} />;

  const turn = drivingTurn(game.shown, drive, game);
  const { outcome, answers } = game.shown.view.route!;
  return (
    <Page title={title()}>
      {outcome === "open" ? (
        <Cab {...turn} heading={steps.youDrive} note={answers.length > 0 ? t.botMissed : steps.tips.drive}>
          <Associate turn={turn} />
        </Cab>
      ) : (
        <Cab {...turn} heading={outcome === "guessed" ? t.botFound : t.botFailed} note={t.done}>
          <div class="buttons">
            <LinkButton href={soloPaths.today}>{entrance.daily}</LinkButton>
            <LinkButton href={paths.home}>{t.toTable}</LinkButton>
          </div>
        </Cab>
      )}
    </Page>
  );
}

/** A newcomer guesses one word, and then drives one for a bot. */
export function PracticePage() {
  const [hasGuessed, setHasGuessed] = useState(false);
  const [drive, setDrive] = useState<Drive | null>(null);
  if (!hasGuessed) return <GuessOnce onDone={() => setHasGuessed(true)} />;
  if (drive) return <DriveOnce start={drive} />;
  return (
    <Page title={title()}>
      <div class="column">
        <PickWord about={texts("brain-train-solo").practice.aboutDriving} forBot onPick={setDrive} />
      </div>
    </Page>
  );
}
