import "./styles/layout.css";
import { useState } from "preact/hooks";
import { texts } from "../../i18n/texts";
import { Commentary } from "../../ui/commentary";
import { Dock } from "../../ui/dock";
import { Segments } from "../../ui/fields";
import type { PlayProps } from "../module";
import { TeamMark } from "./art/tokens";
import { Board } from "./board";
import { useBoardInSight } from "./board-in-sight";
import { Crew, sideOf } from "./crew";
import { FoulButton } from "./foul-button";
import { MomentPoster } from "./moments/posters";
import { useMoment, useTurningCells } from "./moments/use-moment";
import { Railway } from "./railway";
import type { BrainTrain } from "./scene";
import { rowLength } from "./sizes";
import { StationSign } from "./stations";
import { NextStep } from "./steps/next-step";
import { TakeBack } from "./steps/take-back";
import { mostAwaited, turnOf, type Turn } from "./steps/turn";
import { Thoughts } from "./thoughts";
import { GuardedTicket, Ticket } from "./ticket";

function Hand({ turn, turns }: { turn: Turn; turns: Turn[] }) {
  const { view, players, seat } = turn;
  const side = sideOf(view, seat);
  const team = side === null ? "" : texts("brain-train").board.teams[side];
  return (
    <div class="hand">
      {turn.shared ? (
        <div class="row grow">
          {turns.map(({ seat, own }) => (
            <GuardedTicket
              key={seat}
              reason={`${view.route?.number} ${view.phase}`}
              name={players[seat].name}
              card={own.card}
            />
          ))}
        </div>
      ) : (
        <Ticket card={turn.own.card} />
      )}
      {side !== null && !turn.shared && (
        <span class="hand-team" role="img" aria-label={texts("brain-train").steps.yourTeam({ team })}>
          <TeamMark team={side} />
          {team}
        </span>
      )}
      <FoulButton turn={turn} turns={turns} />
    </div>
  );
}

export function Play(props: PlayProps<BrainTrain>) {
  const { view, players, seats, prompt } = props;
  const [picked, setPicked] = useState<{ seat: number; moment: string } | null>(null);
  const turns = seats.map((held) => turnOf(props, held));
  const awaited = mostAwaited(turns);
  const moment = `${prompt} ${awaited.seat}`;
  const turn = turns.find(({ seat }) => picked?.moment === moment && picked.seat === seat) ?? awaited;
  const staged = useMoment(props);
  const turning = useTurningCells(props);
  useBoardInSight(view);

  return (
    <>
      <Railway {...props}>
        {staged && staged.kind !== "letter" && <MomentPoster moment={staged} scene={props} />}
      </Railway>
      <div class={view.route ? "column cab" : "column cab unstarted"}>
        <StationSign {...props} />
        <Board route={view.route} covered={view.hidden} length={rowLength(props)} turning={turning} />
        <Thoughts route={view.route} players={players} />
        <Hand turn={turn} turns={turns} />
        <Crew {...props} />
      </div>
      <Dock>
        {view.route && <Commentary />}
        <TakeBack turns={turns} />
        {turns.length > 1 && view.phase !== "over" && (
          <div class="holder">
            <Segments
              label={texts("brain-train").steps.holder}
              value={turn.seat}
              choices={seats.map(({ seat }) => ({ value: seat, label: players[seat].name }))}
              onChange={(seat) => setPicked({ seat, moment })}
            />
          </div>
        )}
        <NextStep turn={turn} turns={turns} />
      </Dock>
    </>
  );
}
