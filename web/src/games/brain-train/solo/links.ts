import { paths } from "../../../shell/route";

const path = (...parts: string[]) => paths.solo("brain-train", ...parts);

export const soloPaths = {
  today: path("daily"),
  daily: (date: string) => path("daily", date),
  archive: path("archive"),
  send: path("send"),
  /** The same, with the result of that puzzle to go back too. */
  sendBack: (code: string) => path("send", code),
  puzzle: (code: string) => path("puzzle", code),
  practice: path("practice"),
};

/** The code in a pasted link, in a whole message that has one, or by itself. */
export function puzzleCodeIn(pasted: string): string {
  return /\/puzzle\/([\w-]+)/.exec(pasted)?.[1] ?? /[\w-]*$/.exec(pasted.trim())![0];
}
