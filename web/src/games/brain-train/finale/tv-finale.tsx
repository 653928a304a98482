import { texts } from "../../../i18n/texts";
import { Button } from "../../../ui/button";
import { ReportButton } from "../report";
import type { FinishedScene } from "../scene";
import { Headline, Journey } from "../summary";
import { Achievements, AwardCards, earnedAwards, votedAwards } from "./award-cards";
import { cluesOf } from "./awards";
import { Retold, useRetelling } from "./retelling";

/** Two rows of cards fit under the stage. */
const MOST_ROUTES = 12;

function Awards({ scene }: { scene: FinishedScene }) {
  const voted = votedAwards(scene);
  const callToVote = voted.length === 0 && cluesOf(scene.view.history).length > 1;
  return <AwardCards scene={scene} awards={[...earnedAwards(scene), ...voted]} callToVote={callToVote} />;
}

/** The stage retells each word, and then holds the awards. */
export function TvFinale(scene: FinishedScene) {
  const routes = scene.view.history.slice(-MOST_ROUTES);
  const { told, skip } = useRetelling(routes.length);
  const route = routes.at(told);
  return (
    <div class="finale">
      <div class="finale-head">
        <Headline scene={scene} />
        <ReportButton scene={scene} />
      </div>
      <div class="finale-stage">
        {route ? <Retold key={told} route={route} scene={scene} /> : <Awards scene={scene} />}
        {route && (
          <Button small icon="star" onClick={skip}>
            {texts("brain-train").finale.toAwards}
          </Button>
        )}
      </div>
      <div class="column journal">
        <Journey scene={scene} current={route} />
        <Achievements scene={scene} />
      </div>
    </div>
  );
}
