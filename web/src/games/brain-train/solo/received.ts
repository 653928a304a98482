/** The puzzles that this device has played, so that a link opens where it was left. */
import { remembered } from "../../../device/storage";
import type { BrainTrainRouteMark } from "../../../generated/protocol";
import type { Move } from "./tries";

const PUZZLES_KEPT = 100;

export interface ReceivedPuzzle {
  code: string;
  moves: Move[];
  /** Once it has ended. */
  mark?: BrainTrainRouteMark;
}

export const received = remembered<ReceivedPuzzle[]>("puzzles", []);

export const receivedPuzzle = (code?: string) => received.value.find((puzzle) => puzzle.code === code);

export function keepPuzzle(puzzle: ReceivedPuzzle): void {
  const others = received.value.filter(({ code }) => code !== puzzle.code);
  received.set([puzzle, ...others].slice(0, PUZZLES_KEPT));
}
