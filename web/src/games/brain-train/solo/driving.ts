import type { BrainTrainSoloView } from "../../../generated/protocol";
import type { Turn } from "../steps/turn";
import type { GameRequest, SoloGame } from "./engine";
import { DRIVER, soloTurn } from "./turn";

export type Drive = Extract<GameRequest, { type: "drive_route" }>;

/** The turn of someone who drives their own word: each association is added to the request. */
export function drivingTurn(shown: BrainTrainSoloView, drive: Drive, game: SoloGame<Drive>): Turn {
  return soloTurn(shown, DRIVER, async (action) => {
    if (action.type !== "associate" || typeof action.cell !== "number") return { code: "not_now" };
    const clue = { cell: action.cell, word: action.word, anyway: action.anyway };
    return game.attempt({ ...drive, clues: [...(drive.clues ?? []), clue] });
  });
}
