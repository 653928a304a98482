import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { RecordedGame } from "./record";

const FORMAT = "railhead-record-1";
const LAST_DATE = 8.64e15;
const LARGEST_FILE = 8 * 2 ** 20;
/** Older links lack this mark, and hold the file as it is. */
const DEFLATED = "z-";

export function isRecordedGame(value: unknown): value is RecordedGame {
  const { replay, game, endedAt, won, withBots, players, seats, summary } = (value ?? {}) as Record<string, unknown>;
  return (
    typeof replay === "string" &&
    typeof game === "string" &&
    typeof endedAt === "number" &&
    Math.abs(endedAt) < LAST_DATE &&
    typeof won === "boolean" &&
    typeof withBots === "boolean" &&
    Array.isArray(players) &&
    players.every((name) => typeof name === "string") &&
    (seats === undefined || (Array.isArray(seats) && seats.every(Number.isInteger))) &&
    typeof summary === "object" &&
    summary !== null
  );
}

export function toFile(games: RecordedGame[]): string {
  return JSON.stringify({ format: FORMAT, games });
}

/** Null for anything but a whole record. */
export function fromFile(contents: string): RecordedGame[] | null {
  try {
    const { format, games } = JSON.parse(contents);
    return format === FORMAT && games.every(isRecordedGame) ? games : null;
  } catch {
    return null;
  }
}

/** The file, deflated, in URL-safe base64. It travels after the `#`, so no server sees it. */
export function toLink(games: RecordedGame[]): string {
  const bytes = strFromU8(deflateSync(strToU8(toFile(games)), { level: 9 }), true);
  return DEFLATED + btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function fromLink(data: string): RecordedGame[] | null {
  try {
    const deflated = data.startsWith(DEFLATED);
    const base64 = deflated ? data.slice(DEFLATED.length) : data;
    const bytes = strToU8(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), true);
    return fromFile(strFromU8(deflated ? inflateSync(bytes, { out: new Uint8Array(LARGEST_FILE) }) : bytes));
  } catch {
    return null;
  }
}

/** The games shared out among links of at most `longest` characters, each a record in itself and never empty. */
export function toLinks(games: RecordedGame[], longest: number): string[] {
  const batches: RecordedGame[][] = [];
  for (const game of games) {
    const last = batches.at(-1);
    if (last && toLink([...last, game]).length <= longest) last.push(game);
    else batches.push([game]);
  }
  return batches.map(toLink);
}
