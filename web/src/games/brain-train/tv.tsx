import { Commentary } from "../../ui/commentary";
import { GameClock } from "./art/hourglass";
import { Board } from "./board";
import { Crew } from "./crew";
import { Findings } from "./findings";
import { isEnding } from "./moments/moment";
import { LastSand, MomentPoster } from "./moments/posters";
import { useMoment, useTurningCells } from "./moments/use-moment";
import { Proposals, Ranking } from "./proposals";
import { Railway } from "./railway";
import type { TrainScene } from "./scene";
import { situation } from "./situation";
import { isClass, rowLength } from "./sizes";
import { StationSign } from "./stations";
import { ThoughtChart } from "./thoughts";

export function Tv(scene: TrainScene) {
  const { view, players } = scene;
  const { route } = view;
  const thought = route?.thoughts.at(-1);
  const ranking = isClass(scene) && route !== null && route.proposals.length > 0;
  const moment = useMoment(scene);
  const turning = useTurningCells(scene);
  return (
    <>
      <div class={moment && isEnding(moment) ? "skyline ending" : "skyline"}>
        <Railway {...scene}>
          {moment ? <MomentPoster moment={moment} scene={scene} /> : <LastSand scene={scene} />}
        </Railway>
        <Commentary />
      </div>
      <div class={ranking ? "column concourse polling" : "column concourse"}>
        <StationSign {...scene} />
        <Board route={route} covered={view.hidden} length={rowLength(scene)} turning={turning} />
        <div class="card stack bulletin">
          <div class="step-head">
            <h2 class="grow">{situation(scene)}</h2>
            <GameClock scene={scene} />
          </div>
          <Findings scene={scene} />
          {ranking ? <Ranking scene={scene} /> : <Proposals route={route} ranked />}
          {thought && !view.vote && <ThoughtChart thought={thought} players={players} />}
        </div>
        <Crew {...scene} />
      </div>
    </>
  );
}
