import { translate } from "../../i18n/language";
import { boardText } from "./text/board";
import { reasons } from "./text/refusals";
import type { Route, TrainScene, Vote } from "./types";

export function ending({ view }: TrainScene, winner: number | null): string {
  const t = translate(boardText);
  if (winner === null) return t.crashed;
  return view.teams.length > 1 ? t.teamWon(t.teams[winner]) : t.arrived;
}

export function voteQuestion({ players }: TrainScene, { kind, accused }: Pick<Vote, "kind" | "accused">): string {
  const t = translate(boardText);
  return kind === "appeal" ? t.appealVote : t.foulVote(players[accused].name);
}

export function voteCount({ yes, no }: Vote): string {
  return translate(boardText).votes(yes.length, no.length);
}

export function foulReason({ word, reason }: NonNullable<Route["foul"]>): string {
  return `${word.toUpperCase()}. ${translate(reasons)[reason] ?? translate(boardText).outcomes.fouled}.`;
}

/** What the table is waiting for, in a line. */
export function situation(scene: TrainScene): string {
  const t = translate(boardText);
  const { view, players } = scene;
  const { route, vote, choice, result } = view;
  if (result) return ending(scene, result.winner);
  if (vote) return voteQuestion(scene, vote);
  if (choice) return t.choosing(players[choice.seat].name);
  if (!route) return t.choosingDriver;

  const driver = players[route.driver].name;
  switch (view.phase) {
    case "association":
      return t.thinking(driver);
    case "guessing":
      return view.teams.length > 1 ? t.teamGuessing(t.teams[view.answering]) : t.guessing;
    case "stealing":
      return t.stealing(t.teams[view.answering]);
    case "hint":
      return t.givingHint(driver, t.prizes[view.hint ?? "idea"]);
    case "marking":
      return t.marking(driver);
    default:
      return t.outcomes[route.outcome];
  }
}
