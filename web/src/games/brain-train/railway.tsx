import type { ComponentChildren } from "preact";
import { BrainTrainLimits, type BrainTrainTeamView } from "../../generated/protocol";
import { texts } from "../../i18n/texts";
import { Icon } from "../../ui/icon";
import { Landscape } from "../../ui/landscape";
import { Locomotive } from "../../ui/locomotive";
import { Building } from "./art/buildings";
import { Confetti } from "./art/confetti";
import { Gear } from "./art/gear";
import { TEAM_PAINTS, TeamMark, Token } from "./art/tokens";
import { isNumbered } from "./numbered-stops";
import type { TrainScene } from "./scene";
import { gearsOwed } from "./stakes";

/** The gears that the route already owes are cracked, until scoring breaks them. */
function Gears({ count, owed }: { count: number; owed: number }) {
  const t = texts("brain-train").board;
  return (
    <div
      class="supply gears"
      role="img"
      aria-label={owed > 0 ? t.gearsOwed({ gears: t.gears({ count }), owed }) : t.gears({ count })}
    >
      <b>{count}</b>
      {Array.from({ length: BrainTrainLimits.max_gears }, (_, slot) => (
        <Gear key={slot} broken={slot >= count} cracked={slot >= count - owed} />
      ))}
      {owed > 0 && <b class="owed">−{owed}</b>}
    </div>
  );
}

function Hints({ team, side }: { team: BrainTrainTeamView; side?: number }) {
  const t = texts("brain-train").board;
  const stock = t.stock({ ideas: team.ideas, letters: team.letters });
  return (
    <div class="supply" role="img" aria-label={side === undefined ? stock : `${t.teams[side]}. ${stock}`}>
      {side !== undefined && <TeamMark team={side} />}
      {side !== undefined && <span class="supply-team">{t.teams[side]}</span>}
      <Token kind="idea" />
      <b>{team.ideas}</b>
      <Token kind="letter" />
      <b>{team.letters}</b>
    </div>
  );
}

/** The line from the first station to the terminus, with each team's train and supplies. Children lie over it. */
export function Railway({ setup, view, children }: TrainScene & { children?: ComponentChildren }) {
  const t = texts("brain-train").board;
  const routes = setup.path.stations.length;
  const stops = Array.from({ length: routes + 1 }, (_, stop) => stop);
  const at = (stop: number) => ({ left: `${(stop / routes) * 100}%` });
  const racing = view.teams.length > 1;
  const crashed = view.result?.winner === null;
  const trains = view.teams.map(({ station }) => station);

  function plateClass(stop: number): string {
    if (trains.includes(stop)) return "spot plate here";
    return isNumbered(stop, routes, trains) ? "spot plate" : "spot plate minor";
  }

  return (
    <div class={racing ? "railway racing" : "railway"}>
      <Landscape />
      {view.result && !crashed && <Confetti />}
      <div class="supplies">
        {!racing && <Gears count={view.gears} owed={Math.min(gearsOwed(view), view.gears)} />}
        {view.teams.map((team, side) => (
          <Hints key={side} team={team} side={racing ? side : undefined} />
        ))}
      </div>
      <div class="line" aria-hidden="true">
        {stops.map((stop) => (
          <span key={stop} class="spot" style={at(stop)}>
            <Building stop={stop} last={stop === routes} />
          </span>
        ))}
      </div>
      {view.teams.map(({ station }, side) => (
        <div
          key={side}
          class="track"
          role="img"
          aria-label={`${racing ? `${t.teams[side]}: ` : ""}${t.progress({ passed: station, routes })}`}
        >
          <div class="rails" />
          <div class="line travelling" style={{ transform: `translateX(${(station / routes) * 100}%)` }}>
            <span class={crashed ? "spot train crashed" : "spot train"}>
              <span key={station} class="steaming">
                <Locomotive paint={TEAM_PAINTS[side]} />
              </span>
            </span>
          </div>
        </div>
      ))}
      <div class="embankment" aria-hidden="true">
        <div class="line">
          {stops.map((stop) => (
            <span key={stop} class={plateClass(stop)} style={at(stop)}>
              {stop === routes ? <Icon name="flag" /> : stop + 1}
            </span>
          ))}
        </div>
      </div>
      {children}
    </div>
  );
}
