import type { BrainTrainRouteView } from "../../generated/protocol";
import { texts } from "../../i18n/texts";
import { Icon } from "../../ui/icon";
import type { Player } from "../module";
import { TeamMark, Token } from "./art/tokens";
import { AnswerChip } from "./board";
import { Achievements, AwardCards, earnedAwards, votedAwards } from "./finale/award-cards";
import { ClueVote } from "./finale/clue-vote";
import { Railway } from "./railway";
import { endingOf, ReportButton } from "./report";
import type { FinishedScene, TrainScene } from "./scene";
import { foulReason, givenUp, nameOf, situation } from "./situation";
import { isLong, rowLength } from "./sizes";
import { Thoughts } from "./thoughts";
import { useCardLanguage, Word } from "./word";

interface LegProps {
  route: BrainTrainRouteView;
  players: Player[];
  racing: boolean;
  /** The finale is retelling it. */
  current?: boolean;
}

export function Leg({ route, players, racing, current }: LegProps) {
  const t = texts("brain-train").board;
  const language = useCardLanguage();
  return (
    <li class={`card leg ${route.outcome}`} aria-current={current ? "step" : undefined}>
      <h3>
        <Icon name={route.outcome === "guessed" ? "check" : "close"} /> <Word>{route.secret ?? ""}</Word>
      </h3>
      <p class="note">
        {racing && <TeamMark team={route.team} />}{" "}
        <span class="leg-driver">{t.drove({ name: nameOf(players, route.driver) })} · </span>
        {endingOf(route, players)}
      </p>
      <ul class="leg-associations">
        {route.associations.map(({ attempt, word }) => (
          <li key={attempt}>
            <b>
              <Word>{word}</Word>
            </b>
            {route.answers
              .filter((answer) => answer.attempt === attempt && !answer.right)
              .map((answer, index) => (
                <AnswerChip key={index} answer={answer} />
              ))}
          </li>
        ))}
        {route.idea && (
          <li>
            <Token kind="idea" />
            <b>
              <Word>{route.idea}</Word>
            </b>
          </li>
        )}
      </ul>
      {route.foul && <p class="note">{foulReason(route.foul, language)}</p>}
      {route.given_up && <p class="note">{givenUp(players, route.driver)}</p>}
      {route.doomed && <p class="note">{texts("brain-train").stakes.endedEarly}</p>}
      <Thoughts route={route} players={players} />
    </li>
  );
}

export function Headline({ scene }: { scene: TrainScene }) {
  const { view, players } = scene;
  const racing = view.teams.length > 1;
  const winners = racing ? view.teams[view.result?.winner ?? 0].seats.map((seat) => nameOf(players, seat)) : [];
  const guessed = view.history.filter(({ outcome }) => outcome === "guessed").length;
  return (
    <div class="centred journal-head">
      <h2>{situation(scene)}</h2>
      <p>{racing ? winners.join(", ") : texts("brain-train").box.tally({ guessed, routes: view.history.length })}</p>
    </div>
  );
}

export function Journey({ scene, current }: { scene: TrainScene; current?: BrainTrainRouteView }) {
  const { view, players } = scene;
  return (
    <ol class={isLong(rowLength(scene)) ? "legs long" : "legs"} aria-label={texts("brain-train").board.journey}>
      {view.history.map((route, index) => (
        <Leg key={index} route={route} players={players} racing={view.teams.length > 1} current={route === current} />
      ))}
    </ol>
  );
}

export function Summary(scene: FinishedScene) {
  return (
    <>
      <Railway {...scene} />
      <div class="column journal">
        <Headline scene={scene} />
        <AwardCards scene={scene} awards={earnedAwards(scene)} />
        <ClueVote scene={scene} />
        <AwardCards scene={scene} awards={votedAwards(scene)} />
        <Journey scene={scene} />
        <Achievements scene={scene} />
        <div class="centred">
          <ReportButton scene={scene} />
        </div>
      </div>
    </>
  );
}
