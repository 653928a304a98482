/** The posters lie inside the railway, clear of the board. Screen readers have been told the events already. */
import type { ComponentChildren } from "preact";
import { texts } from "../../../i18n/texts";
import { Locomotive } from "../../../ui/locomotive";
import { GearHalf } from "../art/gear";
import { Glass } from "../art/hourglass";
import { TEAM_PAINTS } from "../art/tokens";
import { capitals } from "../letters";
import type { TrainScene } from "../scene";
import { isLong } from "../sizes";
import { useCardLanguage, Word } from "../word";
import { Caption } from "./caption";
import { Arrival, Crash } from "./endings";
import { LAST_SECONDS, useLastSeconds } from "./last-seconds";
import type { Moment } from "./moment";
import { Burst, Rays } from "./shapes";

interface PlacardProps {
  kind: "letter" | "gear" | "sand";
  scene: TrainScene;
  children: ComponentChildren;
}

/** It stands at the end of the line that is further from the train. */
function Placard({ kind, scene: { view, setup }, children }: PlacardProps) {
  const { station } = view.teams[view.route?.team ?? 0];
  const end = station > setup.path.stations.length / 2 ? "at-start" : "at-end";
  return (
    <div class={`moment placard ${end}`} data-moment={kind} aria-hidden="true">
      <Rays />
      {children}
    </div>
  );
}

function TurnedLetter({ scene, cell, letter }: { scene: TrainScene; cell: number; letter: string }) {
  return (
    <Placard kind="letter" scene={scene}>
      <span class="placard-art turning">
        <Word>{capitals(letter, useCardLanguage())}</Word>
      </span>
      <Caption headline={texts("brain-train").moments.letter({ number: cell + 1 })} />
    </Placard>
  );
}

function BrokenGear({ scene, lost, left }: { scene: TrainScene; lost: number; left: number }) {
  const t = texts("brain-train").moments;
  return (
    <Placard kind="gear" scene={scene}>
      <span class="placard-art">
        <Burst />
        {[0, 180].map((turn) => (
          <svg key={turn} class="gear-piece" viewBox="-21 -21 42 42" style={{ "--away": turn === 0 ? 1 : -1 }}>
            <g transform={`rotate(${turn})`}>
              <GearHalf />
            </g>
          </svg>
        ))}
      </span>
      <Caption headline={t.gears({ count: lost })} detail={t.gearsLeft({ count: left })} />
    </Placard>
  );
}

/** The thieves' engine makes off with the word on a wagon. */
function Steal({ team, word }: { team: number; word: string }) {
  const { moments: t, board } = texts("brain-train");
  const paint = TEAM_PAINTS[team];
  return (
    <div class="moment getaway" data-moment="steal" style={{ background: `var(--${paint}-deep)` }} aria-hidden="true">
      <Rays />
      <Caption headline={t.steal} detail={t.thieves({ team: board.teams[team] })} />
      <div class="getaway-train">
        <b class={isLong([...word].length) ? "getaway-wagon long" : "getaway-wagon"}>
          <Word>{capitals(word, useCardLanguage())}</Word>
        </b>
        <Locomotive paint={paint} />
      </div>
    </div>
  );
}

export function LastSand({ scene }: { scene: TrainScene }) {
  const seconds = useLastSeconds(scene.clock);
  if (seconds === null) return null;
  return (
    <Placard kind="sand" scene={scene}>
      <span class="placard-art">
        <Glass share={seconds / LAST_SECONDS / 3} pouring />
      </span>
      <Caption headline={texts("brain-train").moments.sand} />
      <b key={seconds} class="sand-count">
        {seconds}
      </b>
    </Placard>
  );
}

export function MomentPoster({ moment, scene }: { moment: Moment; scene: TrainScene }) {
  // A moment that follows another of its kind starts its animation afresh.
  const key = JSON.stringify(moment);
  switch (moment.kind) {
    case "letter":
      return <TurnedLetter key={key} scene={scene} {...moment} />;
    case "gear":
      return <BrokenGear key={key} scene={scene} {...moment} />;
    case "steal":
      return <Steal key={key} {...moment} />;
    case "crash":
      return <Crash />;
    case "arrival":
      return <Arrival scene={scene} team={moment.team} />;
  }
}
