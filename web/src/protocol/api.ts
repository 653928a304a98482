import type { OwnedTable, Refusal, Replay, ServerInfo } from "./messages";

export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.code);
  }
}

const UNREACHABLE: Refusal = { code: "server_unreachable" };

export function refusalOf(error: unknown): Refusal {
  return error instanceof Refused ? error.refusal : UNREACHABLE;
}

async function request<T>(route: string, init?: RequestInit): Promise<T> {
  const response = await fetch(route, init);
  const body = await response.json();
  if (!response.ok) throw new Refused(body.error ?? UNREACHABLE);
  return body;
}

function post<T>(route: string, body: BodyInit): Promise<T> {
  return request(route, { method: "POST", headers: { "Content-Type": "application/json" }, body });
}

const replayRoute = (id: string) => `api/replays/${encodeURIComponent(id)}`;

export const api = {
  info: () => request<ServerInfo>("api/info"),
  createTable: (game: string) => post<{ code: string }>("api/tables", JSON.stringify({ game })),
  replay: (id: string) => request<Replay>(replayRoute(id)),
  replayFileUrl: (id: string) => `${replayRoute(id)}/file`,
  openSavedGame: (file: Blob) => post<Replay>("api/replays", file),
  ownedTables: (key: string) =>
    request<{ tables: OwnedTable[] }>("api/owner/tables", { headers: { Authorization: `Bearer ${key}` } }),
};
