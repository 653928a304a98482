/** What makes the screens draw a game differently: a class of players, or long words. */
import { BrainTrainLimits, type BrainTrainCardLengths } from "../../generated/protocol";
import type { TrainScene } from "./scene";

export function isClass({ players }: Pick<TrainScene, "players">): boolean {
  return players.length > BrainTrainLimits.most_round_a_table;
}

export const RULEBOOK_LENGTHS: BrainTrainCardLengths = {
  shortest: BrainTrainLimits.shortest_word,
  longest: BrainTrainLimits.longest_word,
};

export function cardLengths({ setup }: TrainScene): BrainTrainCardLengths {
  return setup.house_rule ?? RULEBOOK_LENGTHS;
}

export function rowLength(scene: TrainScene): number {
  return cardLengths(scene).longest;
}

/** The most letters that fit where the rulebook's longest word does. */
export const LETTERS_AT_FULL_SIZE = 8;

export function isLong(letters: number): boolean {
  return letters > LETTERS_AT_FULL_SIZE;
}
