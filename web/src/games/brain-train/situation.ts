import type { BrainTrainFoul, BrainTrainPoll, BrainTrainRouteView } from "../../generated/protocol";
import type { Language } from "../../i18n/language";
import { lookUp, texts } from "../../i18n/texts";
import type { Player } from "../module";
import { capitals } from "./letters";
import type { TrainScene } from "./scene";

export function nameOf(players: Player[], seat: number | null): string {
  return (seat === null ? undefined : players[seat]?.name) ?? "?";
}

/** All that the driver wrote: the associations, and then the Idea. */
export function wordsWritten({ associations, idea }: BrainTrainRouteView): string[] {
  const words = associations.map(({ word }) => word);
  return idea ? [...words, idea] : words;
}

/** How a route ended. A stolen word names its thief, unless the route's answers are hidden. */
export function outcomeOf(
  { outcome, answers }: Pick<BrainTrainRouteView, "outcome" | "answers">,
  players: Player[],
): string {
  const t = texts("brain-train").board;
  const theft = answers.find(({ right, steal }) => right && steal);
  return outcome === "stolen" && theft ? t.stolenBy({ name: nameOf(players, theft.seat) }) : t.outcomes[outcome];
}

export function ending({ view }: TrainScene, winner: number | null): string {
  const t = texts("brain-train").board;
  if (winner === null) return t.crashed;
  return view.teams.length > 1 ? t.teamWon({ team: t.teams[winner] }) : t.arrived;
}

export function voteQuestion(
  { players }: TrainScene,
  { kind, accused }: Pick<BrainTrainPoll, "kind" | "accused">,
): string {
  const t = texts("brain-train").board;
  return kind === "appeal" ? t.appealVote : t.foulVote({ name: nameOf(players, accused) });
}

export function voteCount({ yes, no }: BrainTrainPoll): string {
  return texts("brain-train").board.votes({ yes: yes.length, no: no.length });
}

export function foulReason({ word, reason }: BrainTrainFoul, language: Language | undefined): string {
  const t = texts("brain-train");
  return `${capitals(word, language)}. ${lookUp(t.reasons, reason) ?? t.board.outcomes.fouled}.`;
}

export function givenUp(players: Player[], driver: number): string {
  return texts("brain-train").events.givenUp({ name: nameOf(players, driver) });
}

/** What the table is waiting for, in a line. */
export function situation(scene: TrainScene): string {
  const t = texts("brain-train").board;
  const { view, players } = scene;
  const { route, vote, choice, result } = view;
  if (result) return ending(scene, result.winner);
  if (vote) return voteQuestion(scene, vote);
  if (choice) return choice.seat === null ? t.awaitingChooser : t.choosing({ name: nameOf(players, choice.seat) });
  if (!route) return t.choosingDriver;

  const driver = nameOf(players, route.driver);
  switch (view.phase) {
    case "association":
      return t.thinking({ name: driver });
    case "guessing":
      return view.teams.length > 1 ? t.teamGuessing({ team: t.teams[view.answering] }) : t.guessing;
    case "stealing":
      return t.stealing({ team: t.teams[view.answering] });
    case "hint":
      return t.givingHint({ name: driver, hint: t.prizes[view.hint ?? "idea"] });
    case "marking":
      return t.marking({ name: driver });
    default:
      return outcomeOf(route, players);
  }
}
