import { texts } from "../../i18n/texts";
import type { ReplayProps } from "../module";
import { Board } from "./board";
import { Findings } from "./findings";
import { Proposals } from "./proposals";
import { Railway } from "./railway";
import { ReportButton } from "./report";
import type { BrainTrain } from "./scene";
import { situation } from "./situation";
import { isClass, rowLength } from "./sizes";
import { StationSign } from "./stations";
import { Thoughts } from "./thoughts";
import { TicketWord } from "./ticket";

export function ReplayFrame(props: ReplayProps<BrainTrain>) {
  const t = texts("brain-train").board;
  const { view, players, seats } = props;
  const holders = [...players.keys()].filter((seat) => !isClass(props) || seats[seat]?.card);
  return (
    <>
      <Railway {...props} />
      <div class="column cab">
        <ul class="open-cards" aria-label={t.cards}>
          {holders.map((seat) => (
            <li key={seat} class={seat === view.route?.driver ? "ticket" : "ticket waiting"}>
              <small>{seat === view.route?.driver ? `${players[seat].name} · ${t.driver}` : players[seat].name}</small>
              <TicketWord word={seats[seat]?.card ?? "—"} />
            </li>
          ))}
        </ul>
        <StationSign {...props} />
        <Board route={view.route} covered={view.hidden} length={rowLength(props)} />
        <p class="centred">
          <b>{situation(props)}</b>
        </p>
        <Findings scene={props} />
        {view.result && <ReportButton scene={props} />}
        <Proposals route={view.route} ranked />
        <Thoughts route={view.route} players={players} />
      </div>
    </>
  );
}
