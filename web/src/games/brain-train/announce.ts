import { translate } from "../../i18n/language";
import { ending, situation, voteQuestion } from "./situation";
import { boardText } from "./text/board";
import { eventText } from "./text/events";
import { wordRule } from "./text/rules";
import type { Answer, GameEvent, TrainScene } from "./types";

const capitals = (word: string) => word.toUpperCase();

function answered({ seat, word, how, right }: Answer, { players }: TrainScene): string {
  const t = translate(eventText);
  const board = translate(boardText);
  if (how === "timed_out") return t.timedOut;
  if (how === "passed") return t.passed(players[seat].name);
  return t.answered(players[seat].name, word ? capitals(word) : t.aloud, right ? board.right : board.wrong);
}

export function announce(event: GameEvent, scene: TrainScene): string | null {
  const t = translate(eventText);
  const board = translate(boardText);
  const { view, setup, players } = scene;
  const { stations } = setup.path;
  const name = (seat: number) => players[seat].name;
  const forTeam = (team: number, sentence: string) =>
    view.teams.length > 1 ? `${board.teams[team]}: ${sentence}` : sentence;

  switch (event.type) {
    case "route_began": {
      const station = view.route?.station ?? 0;
      return `${t.drives(name(event.driver))} ${board.station(station + 1)}. ${wordRule(stations[station])}`;
    }
    case "phase_entered":
      return event.phase === view.phase && ["stealing", "marking"].includes(view.phase) ? situation(scene) : null;
    case "cell_opened":
      return `${board.cell(event.cell + 1, capitals(event.letter))}.`;
    case "association_given":
      return t.association(capitals(event.word));
    case "idea_given":
      return t.idea(capitals(event.word));
    case "hint_called":
      return t.hintCalled(name(event.seat), board.prizes[event.hint]);
    case "hint_lapsed":
      return t.hintLapsed;
    case "hint_gained":
      return forTeam(event.team, t.hintGained(board.prizes[event.hint]));
    case "hint_lost":
      return forTeam(event.team, t.hintLost(board.prizes[event.hint]));
    case "bots_asked":
      return t.botsAsked(name(event.seat));
    case "proposed":
      return t.proposed(name(event.seat), capitals(event.word));
    case "backed":
      return t.backed(name(event.seat), capitals(event.word));
    case "answered":
      return answered(event, scene);
    case "gears_changed":
      if (event.change === 0) return null;
      return event.change < 0 ? t.gearsLost(-event.change) : t.gearsGained(event.change);
    case "choice_offered":
      return view.choice && `${board.choosing(name(view.choice.seat))}.`;
    case "referee_fouled":
      return t.refereeFouled(capitals(event.word));
    case "vote_opened":
      return voteQuestion(scene, event);
    case "voted":
      return t.voted(name(event.seat));
    case "vote_closed":
      return event.carried ? t.carried : t.rejected;
    case "route_ended":
      return `${board.outcomes[event.outcome].replace(/\p{L}$/u, "$&.")} ${t.secret(capitals(event.secret))}`;
    case "went_on":
      return t.wentOn(name(event.seat));
    case "train_moved":
      return forTeam(event.team, `${board.progress(event.station, stations.length)}.`);
    case "game_ended":
      return ending(scene, event.winner);
    case "card_dealt":
      return t.dealt(name(event.seat), capitals(event.card));
    case "deck_reshuffled":
      return t.reshuffled;
    default:
      return null;
  }
}
