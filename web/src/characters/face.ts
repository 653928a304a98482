import type { Character } from "../generated/protocol";

/** How a bot looks, is named and speaks. */
export type Manner = "easy" | "normal" | "strong";

/** How many faces and names there are in each manner. */
export const ROBOTS_A_MANNER = 4;

/** `number` counts a table's bots from 0. */
export interface Robot {
  manner: Manner;
  number: number;
}

export type Face = Character | Robot;

export interface Holder {
  name: string;
  /** A bot's level. */
  bot: string | null;
  character?: Character | null;
}

/** Null for a person. The server calls every bot `Bot N`. */
export function robotOf({ name, bot }: Holder): Robot | null {
  const number = bot && /^Bot (\d+)$/.exec(name)?.[1];
  if (!number) return null;
  return { manner: bot === "normal" || bot === "strong" ? bot : "easy", number: Number(number) - 1 };
}

/** Undefined for a person who has no character, as in a replay. */
export function faceOf(holder: Holder): Face | undefined {
  return robotOf(holder) ?? holder.character ?? undefined;
}
