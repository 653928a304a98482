import type { ComponentChildren } from "preact";
import { texts, type Catalogues } from "../../../i18n/texts";
import { Guard } from "../../../ui/guard";
import { Tip } from "../../../ui/tip";
import { GameClock } from "../art/hourglass";
import { Findings } from "../findings";
import { Proposals } from "../proposals";
import { nameOf, situation } from "../situation";
import { cardLengths, isClass } from "../sizes";
import { Associate } from "./associate";
import { Ballot, Choose, GoOn, Mark, Volunteer } from "./decisions";
import { Extras } from "./extras";
import { GiveHint } from "./give-hint";
import { Guess } from "./guess";
import type { Turn } from "./turn";

interface Step {
  /** Without one, the step is headed by what the whole table sees. */
  title?: string;
  note?: string;
  tip?: keyof Catalogues["brain-train"]["steps"]["tips"];
  /** The controls show the seat's word. */
  secret?: boolean;
  controls?: ComponentChildren;
}

function guessingStep(turn: Turn): Step {
  const t = texts("brain-train").steps;
  const { view, seat, players } = turn;
  const asked = view.phase === "guessing" || view.phase === "stealing";
  const lastWord =
    view.decider === null
      ? undefined
      : view.decider === seat
        ? t.youDecide
        : t.lastWord({ name: nameOf(players, view.decider) });

  if (turn.can("propose") || turn.can("pass") || turn.can("final_answer")) {
    const tip = view.teams.length > 1 ? "race" : "guess";
    return { note: asked ? lastWord : undefined, tip: asked ? tip : undefined, controls: <Guess turn={turn} /> };
  }
  const silent = asked && seat === view.route?.driver;
  const controls = (
    <>
      <Proposals route={view.route} ranked={isClass(turn)} />
      {silent && <Extras turn={turn} />}
      {silent && <p class="idle-line">{lastWord ?? t.noGuesser}</p>}
    </>
  );
  return { title: silent ? t.youWait : undefined, note: asked && !silent ? lastWord : undefined, controls };
}

function stepOf(turn: Turn, turns: Turn[]): Step {
  const t = texts("brain-train").steps;
  const { vote, choice, phase, hint } = turn.view;
  if (turn.standIn) return { note: t.standIn };
  if (vote) return { controls: <Ballot turn={turn} vote={vote} /> };
  if (choice && turn.can("choose")) return { title: t[choice.kind], controls: <Choose turn={turn} choice={choice} /> };
  if (choice || phase === "over" || phase === "scored") return {};
  if (phase === "choosing_driver")
    return { tip: turn.own.card ? "card" : undefined, controls: <Volunteer turn={turn} /> };
  if (phase === "showing") return { controls: <GoOn turn={turn} turns={turns} /> };
  if (turn.can("mark")) return { title: t.youMark, secret: true, controls: <Mark turn={turn} /> };
  if (hint && (turn.can("give_idea") || turn.can("give_letter"))) {
    return {
      title: t.youHint({ hint: texts("brain-train").board.prizes[hint] }),
      secret: true,
      controls: <GiveHint turn={turn} />,
    };
  }
  if (!turn.can("associate")) return guessingStep(turn);
  const controls = (
    <>
      <Extras turn={turn} />
      <Associate turn={turn} />
    </>
  );
  return { title: t.youDrive, tip: "drive", secret: true, controls };
}

/** What `turn` should do now. `turns` are all the seats of the device. */
export function NextStep({ turn, turns }: { turn: Turn; turns: Turn[] }) {
  const { title, note, tip, secret, controls } = stepOf(turn, turns);
  const { route, phase } = turn.view;
  const covered = turn.shared && secret === true;
  const wording = tip && texts("brain-train").steps.tips[tip];
  const advice = wording && (
    <Tip id={`brain-train.${tip}`}>{typeof wording === "string" ? wording : wording(cardLengths(turn))}</Tip>
  );
  return (
    <div class="step" data-meaning={`${turn.seat} ${route?.number ?? ""}`}>
      {!covered && advice}
      <div class="step-head">
        <div class="grow">
          <h2>{title && !covered ? title : situation(turn)}</h2>
          {note && <p class="note">{note}</p>}
        </div>
        <GameClock scene={turn} />
      </div>
      <Findings scene={turn} />
      <Guard
        key={`${turn.seat} ${route?.number}`}
        name={nameOf(turn.players, turn.seat)}
        reason={`${route?.attempt} ${phase} ${turn.own.card}`}
        shared={covered}
      >
        {covered && advice}
        {controls}
      </Guard>
    </div>
  );
}
