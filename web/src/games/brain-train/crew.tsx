import type { BrainTrainView } from "../../generated/protocol";
import { texts } from "../../i18n/texts";
import { Avatar, paintAt } from "../../ui/avatar";
import { TEAM_PAINTS, TeamMark } from "./art/tokens";
import type { TrainScene } from "./scene";
import { isClass } from "./sizes";

/** A seat's side in a race, once the sides are known. */
export function sideOf({ teams }: BrainTrainView, seat: number): number | null {
  const side = teams.findIndex(({ seats }) => seats.includes(seat));
  return teams.length > 1 && side >= 0 ? side : null;
}

function headCount({ view, players }: TrainScene): string {
  const t = texts("brain-train").class;
  const offline = players.filter(({ connected }) => !connected).length;
  const ready = view.phase === "showing" ? (view.route?.ready.length ?? 0) : 0;
  const facts = [
    t.players({ count: players.length }),
    offline > 0 && t.offline({ count: offline }),
    view.yet_to_drive.length > 0 && t.yetToDrive({ count: view.yet_to_drive.length }),
    ready > 0 && t.ready({ count: ready }),
  ];
  return facts.filter(Boolean).join(" · ");
}

/** The players in turn order, with their parts in this route. Of a class, only those with a part are named. */
export function Crew(scene: TrainScene) {
  const { view, players } = scene;
  const t = texts("brain-train").board;
  const { route } = view;

  function partOf(seat: number): string | null {
    if (!players[seat].connected) return t.offline;
    if (view.phase === "showing" && route?.ready.includes(seat)) return t.ready;
    if (seat === route?.driver) return t.driver;
    return route && seat === view.decider ? t.decider : null;
  }

  const leaders = [route?.driver, view.decider].filter((seat) => typeof seat === "number");
  const named = isClass(scene) ? leaders : [...players.keys()];
  return (
    <ul class={named.length > 6 ? "crew crowded" : "crew"} aria-label={t.crew}>
      {named.map((seat) => {
        const { name, face, bot } = players[seat];
        const side = sideOf(view, seat);
        return (
          <li key={seat} class={seat === route?.driver ? "driving" : undefined}>
            <Avatar name={name} face={face} bot={bot} paint={side === null ? paintAt(seat) : TEAM_PAINTS[side]} />
            <span class="crew-name">
              <b>{name}</b>
              <small>{partOf(seat)}</small>
            </span>
            {side !== null && <TeamMark team={side} />}
            {side !== null && <span class="visually-hidden">{t.teams[side]}</span>}
          </li>
        );
      })}
      {isClass(scene) && <li class="head-count">{headCount(scene)}</li>}
    </ul>
  );
}
