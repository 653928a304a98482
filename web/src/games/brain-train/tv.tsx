import { GameClock } from "./art/hourglass";
import { Board } from "./board";
import { Crew } from "./crew";
import { Proposals } from "./proposals";
import { Railway } from "./railway";
import { foulReason, situation, voteCount } from "./situation";
import { StationSign } from "./stations";
import { ThoughtChart } from "./thoughts";
import type { TrainScene } from "./types";

export function Tv(scene: TrainScene) {
  const { view, players } = scene;
  const { route, vote } = view;
  const thought = route?.thoughts?.at(-1);
  return (
    <>
      <Railway {...scene} />
      <div class="column concourse">
        <StationSign {...scene} />
        <Board route={route} covered={view.hidden} />
        <div class="card stack bulletin">
          <div class="step-head">
            <h2 class="grow">{situation(scene)}</h2>
            <GameClock scene={scene} />
          </div>
          {vote && <p>{voteCount(vote)}</p>}
          {route?.foul && <p>{foulReason(route.foul)}</p>}
          <Proposals route={route} />
          {thought && <ThoughtChart thought={thought} players={players} />}
        </div>
        <Crew {...scene} />
      </div>
    </>
  );
}
