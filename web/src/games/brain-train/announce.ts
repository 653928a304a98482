import type { BrainTrainCause, BrainTrainEvent } from "../../generated/protocol";
import { lookUp, texts } from "../../i18n/texts";
import { capitals } from "./letters";
import type { TrainScene } from "./scene";
import { ending, givenUp, nameOf, outcomeOf, situation, voteQuestion } from "./situation";
import { isClass } from "./sizes";
import { whoCalled } from "./stakes";
import { wordRule } from "./rule-wording";

type EventOf<T extends BrainTrainEvent["type"]> = BrainTrainEvent & { type: T };

const lowerFirst = (sentence: string) => sentence[0].toLowerCase() + sentence.slice(1);

function answered({ seat, word, how, right }: EventOf<"answered">, { setup, players }: TrainScene): string {
  const t = texts("brain-train").events;
  const board = texts("brain-train").board;
  if (how === "timed_out") return t.timedOut;
  if (how === "passed") return t.passed({ name: nameOf(players, seat) });
  return t.answered({
    name: nameOf(players, seat),
    word: word ? capitals(word, setup.language.code) : t.aloud,
    verdict: right ? board.right : board.wrong,
  });
}

/** Games saved before causes were kept have none. */
function withCause(change: string, cause: BrainTrainCause | null): string {
  const why = cause && lookUp(texts("brain-train").events.causes, cause);
  return why ? `${change} ${why}.` : `${change}.`;
}

function gearsChanged({ change, cause }: EventOf<"gears_changed">): string | null {
  const t = texts("brain-train").events;
  if (change === 0) return null;
  const what = change > 0 ? t.gearsGained({ count: change }) : t.gearsLost({ count: -change });
  return cause === "attempts" ? `${what} ${t.forMisses({ count: -change })}.` : withCause(what, cause);
}

/** A team's hints change for a foul only when it was the other team's. */
function withHintCause(change: string, cause: BrainTrainCause | null): string {
  return cause === "foul" ? `${change} ${texts("brain-train").events.forRivalsFoul}.` : withCause(change, cause);
}

function trainMoved({ station, back }: EventOf<"train_moved">, { setup }: TrainScene): string {
  const t = texts("brain-train").events;
  if (back) return t.movedBack({ station: station + 1 });
  return station === setup.path.stations.length ? t.movedToTerminus : t.movedOn({ station: station + 1 });
}

function voteClosed({ carried }: EventOf<"vote_closed">, { events }: TrainScene): string {
  const t = texts("brain-train").events;
  if (!carried) return t.rejected;
  const overturned = events.some((event) => event.type === "route_ended" && event.outcome === "overturned");
  return overturned ? t.appealUpheld : t.foulStands;
}

function routeEnded({ outcome, secret }: EventOf<"route_ended">, { setup, view, players }: TrainScene): string {
  const headline = outcomeOf({ outcome, answers: view.route?.answers ?? [] }, players);
  return `${headline.replace(/\p{L}$/u, "$&.")} ${texts("brain-train").events.secret({ word: capitals(secret, setup.language.code) })}`;
}

/** From a class, these would bury all other news. The screens count them instead. */
const COUNTED: BrainTrainEvent["type"][] = ["backed", "voted", "went_on"];

export function announce(event: BrainTrainEvent, scene: TrainScene): string | null {
  const t = texts("brain-train").events;
  const board = texts("brain-train").board;
  const { view, setup, players, events } = scene;
  const name = (seat: number) => nameOf(players, seat);
  const inCapitals = (word: string) => capitals(word, setup.language.code);
  const racing = view.teams.length > 1;
  const forTeam = (team: number, sentence: string) =>
    racing ? `${board.teams[team]}: ${lowerFirst(sentence)}` : sentence;

  if (isClass(scene) && COUNTED.includes(event.type)) return null;
  switch (event.type) {
    case "driver_chosen":
      return t.drivesFirst({ name: name(event.seat) });
    case "route_began": {
      const station = view.route?.station ?? 0;
      const driver = view.route?.number === 0 ? "" : `${t.drives({ name: name(event.driver) })} `;
      return `${driver}${board.station({ number: station + 1 })}. ${wordRule(setup.path.stations[station])}`;
    }
    case "phase_entered":
      return event.phase === view.phase && ["stealing", "marking"].includes(view.phase) ? situation(scene) : null;
    case "cell_opened":
      return `${board.cell({ number: event.cell + 1, letter: inCapitals(event.letter) })}.`;
    case "association_given":
      return t.association({ word: inCapitals(event.word) });
    case "idea_given":
      return t.idea({ word: inCapitals(event.word) });
    case "hint_called":
      return t.hintCalled({ name: name(event.seat), hint: board.prizes[event.hint] });
    case "hint_taken_back":
      return t.hintTakenBack({ name: name(event.seat), hint: board.prizes[event.hint] });
    case "hint_spent":
      return forTeam(view.route?.team ?? 0, t.hintSpent({ hint: board.prizes[event.hint] }));
    case "hint_lapsed":
      return events.some(({ type }) => type === "hint_spent") ? t.hintTimedOut : t.noLetterLeft;
    case "hint_gained":
      return forTeam(event.team, withHintCause(t.hintGained({ hint: board.prizes[event.hint] }), event.cause));
    case "hint_lost":
      return forTeam(event.team, withHintCause(t.hintLost({ hint: board.prizes[event.hint] }), event.cause));
    case "choice_offered":
      return view.choice && forTeam(event.team, withHintCause(t.choiceOffered[event.kind], event.cause));
    case "bots_asked":
      return t.botsAsked({ name: name(event.seat) });
    case "bot_puzzled":
      return t.botPuzzled({ name: name(event.seat), word: inCapitals(event.word) });
    case "proposed":
      return t.proposed({ name: name(event.seat), word: inCapitals(event.word) });
    case "backed":
      return t.backed({ name: name(event.seat), word: inCapitals(event.word) });
    case "answered":
      return answered(event, scene);
    case "attempt_failed":
      return racing || view.route?.outcome !== "open" ? null : t.gearOwed;
    case "gears_changed":
      return gearsChanged(event);
    case "referee_fouled":
      return t.refereeFouled({ word: inCapitals(event.word) });
    case "foul_considered":
      return t.foulConsidered({ name: name(event.seat) });
    case "vote_opened":
      return view.vote ? `${whoCalled(scene, event)} ${voteQuestion(scene, event)}` : whoCalled(scene, event);
    case "voted":
      return t.voted({ name: name(event.seat) });
    case "vote_closed":
      return voteClosed(event, scene);
    case "route_given_up":
      return givenUp(players, event.seat);
    case "route_ended":
      return routeEnded(event, scene);
    case "went_on":
      return t.wentOn({ name: name(event.seat) });
    case "train_moved":
      return forTeam(event.team, trainMoved(event, scene));
    case "game_ended":
      return ending(scene, event.winner);
    case "card_discarded":
      return (lookUp(t.cardDiscarded, event.cause ?? "") ?? t.cardDiscarded.unknown)({ name: name(event.seat) });
    case "card_dealt":
      return t.dealt({ name: name(event.seat), word: inCapitals(event.card) });
    case "deck_reshuffled":
      return t.reshuffled;
    default:
      return null;
  }
}

/** What the board and the step's heading do not already show: changes of gears, hints, cards and position, and why. */
const HEADLINES: BrainTrainEvent["type"][] = [
  "gears_changed",
  "hint_called",
  "hint_taken_back",
  "hint_spent",
  "hint_lapsed",
  "hint_gained",
  "hint_lost",
  "choice_offered",
  "card_discarded",
  "train_moved",
  "foul_considered",
  "vote_closed",
  "bot_puzzled",
];

export function isHeadline(event: BrainTrainEvent, { view }: TrainScene): boolean {
  // A vote that is settled as it opens is never on the screen.
  if (event.type === "vote_opened") return view.vote === null;
  return HEADLINES.includes(event.type);
}
