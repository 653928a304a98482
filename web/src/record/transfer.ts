import type { RecordedGame } from "./record";

const FORMAT = "railhead-record-1";
const LAST_DATE = 8.64e15;

function isRecordedGame(value: unknown): value is RecordedGame {
  const { replay, game, endedAt, won, withBots, players, summary } = (value ?? {}) as Record<string, unknown>;
  return (
    typeof replay === "string" &&
    typeof game === "string" &&
    typeof endedAt === "number" &&
    Math.abs(endedAt) < LAST_DATE &&
    typeof won === "boolean" &&
    typeof withBots === "boolean" &&
    Array.isArray(players) &&
    players.every((name) => typeof name === "string") &&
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

/** The file in URL-safe base64. It travels after the `#`, so no server sees it. */
export function toLink(games: RecordedGame[]): string {
  const bytes = Array.from(new TextEncoder().encode(toFile(games)), (byte) => String.fromCharCode(byte));
  return btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function fromLink(data: string): RecordedGame[] | null {
  try {
    const bytes = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
    return fromFile(new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))));
  } catch {
    return null;
  }
}
