import type { BrainTrainPoll, BrainTrainRouteView } from "../../generated/protocol";
import { lookUp, texts } from "../../i18n/texts";
import { capitals } from "./letters";
import type { TrainScene } from "./scene";
import { foulReason, givenUp, voteCount, wordsWritten } from "./situation";
import { owedLine, trainsFate, voteStakes, whoCalled } from "./stakes";
import { Word } from "./word";

/** The shown word beside its associations, for a panel that may cover the board. */
export function Evidence({ route }: { route: BrainTrainRouteView | null }) {
  const t = texts("brain-train").stakes;
  if (!route?.secret) return null;
  const words = wordsWritten(route);
  return (
    <p class="evidence">
      <span>
        {t.word}:{" "}
        <b>
          <Word>{route.secret}</Word>
        </b>
      </span>{" "}
      {words.length > 0 && (
        <span>
          {t.associations}:{" "}
          <b>
            <Word>{words.join(", ")}</Word>
          </b>
        </span>
      )}
    </p>
  );
}

/** The words that the driver sent although the referee doubted them. */
function Doubts({ scene }: { scene: TrainScene }) {
  const t = texts("brain-train");
  const doubts = scene.view.route?.doubts ?? [];
  return (
    <>
      {doubts.map(({ word, reason }) => (
        <p key={word} class="doubt">
          {t.events.doubted({
            word: capitals(word, scene.setup.language.code),
            reason: lookUp(t.reasons, reason) ?? "",
          })}
        </p>
      ))}
    </>
  );
}

function Motion({ scene, vote }: { scene: TrainScene; vote: BrainTrainPoll }) {
  const { route } = scene.view;
  return (
    <div class="findings">
      <p>
        {whoCalled(scene, vote)} {vote.exposed && `${texts("brain-train").steps.exposed}.`}
      </p>
      <Evidence route={route} />
      <Doubts scene={scene} />
      {vote.kind === "appeal" && route?.foul && <p>{foulReason(route.foul, scene.setup.language.code)}</p>}
      <p class="note">
        {voteStakes(scene.view, vote)} <b>{voteCount(vote)}</b>
      </p>
    </div>
  );
}

/** Under the headline: what is being voted on, or what the shown word will cost and bring. */
export function Findings({ scene }: { scene: TrainScene }) {
  const { view } = scene;
  const { route, vote } = view;
  if (vote) return <Motion scene={scene} vote={vote} />;
  if (view.phase !== "showing" || !route) return null;
  return (
    <div class="findings">
      {route.foul && <p>{foulReason(route.foul, scene.setup.language.code)}</p>}
      <Doubts scene={scene} />
      {route.given_up && <p>{givenUp(scene.players, route.driver)}</p>}
      <p>
        {owedLine(view)} {trainsFate(scene, route)}
      </p>
    </div>
  );
}
