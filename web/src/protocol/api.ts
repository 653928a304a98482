import type {
  AddressPick,
  Coded,
  Failure,
  History,
  HistoryRequest,
  HostStatus,
  KitContents,
  KitPages,
  Locker,
  MadeTable,
  NewTable,
  OwnedTables,
  QueuePlace,
  ReplayIds,
} from "../generated/protocol";
import type { Checked, Refusal, Replay, ServerInfo, SharedCreation, Simulated } from "./messages";
import { transport, type Call } from "./transport";

export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.code);
  }
}

const UNREACHABLE: Refusal = { code: "server_unreachable" };

export function refusalOf(error: unknown): Refusal {
  return error instanceof Refused ? error.refusal : UNREACHABLE;
}

type CallDetails = Partial<Omit<Call, "route">>;

async function answerTo(route: string, details?: CallDetails): Promise<Response> {
  const response = await transport().call({ method: "GET", route, ...details });
  if (!response.ok) throw new Refused(((await response.json()) as Failure).error ?? UNREACHABLE);
  return response;
}

async function request<T>(route: string, details?: CallDetails): Promise<T> {
  return (await answerTo(route, details)).json();
}

function post<T>(route: string, body: BodyInit): Promise<T> {
  return request(route, { method: "POST", headers: { "Content-Type": "application/json" }, body });
}

const replayRoute = (id: string) => `api/replays/${encodeURIComponent(id)}`;
const creationRoute = (code: string) => `api/creations/${encodeURIComponent(code)}`;
const bearing = (token: string) => ({ Authorization: `Bearer ${token}` });

/** A parameter that is empty is left out. */
export type Query = Record<string, string | number | null | undefined>;

function withQuery(route: string, query: Query): string {
  const given = Object.entries(query).filter(([, value]) => (value ?? "") !== "");
  return `${route}?${given.map(([key, value]) => `${key}=${encodeURIComponent(value!)}`).join("&")}`;
}

export const api = {
  info: () => request<ServerInfo>("api/info"),
  /** `content` has the codes of the creations that it starts with. */
  createTable: (game: string, content?: string[]) =>
    post<MadeTable>("api/tables", JSON.stringify({ game, content } satisfies NewTable)),
  replay: (id: string) => request<Replay>(replayRoute(id)),
  replayFileUrl: (id: string) => transport().fileUrl(`${replayRoute(id)}/file`),
  openSavedGame: (file: string) => post<Replay>("api/replays", file),
  /** Those of these replays that the server has. */
  knownReplays: (replays: string[]) =>
    post<ReplayIds>("api/replays/known", JSON.stringify({ replays } satisfies ReplayIds)),
  history: (table: string, tokens: string[]) =>
    post<History>("api/history", JSON.stringify({ table, tokens } satisfies HistoryRequest)),
  playAlone: <Answer>(game: string, asked: object) => post<Answer>(`api/solo/${game}`, JSON.stringify(asked)),
  ownedTables: (key: string) => request<OwnedTables>("api/owner/tables", { headers: bearing(key) }),
  /** With no key, only a browser on the server's own machine is answered. */
  hostStatus: (key: string) => request<HostStatus>("api/host", { headers: key ? bearing(key) : {} }),
  pickAddress: (key: string, address: string) =>
    request<HostStatus>("api/host/address", {
      method: "PUT",
      headers: bearing(key),
      body: JSON.stringify({ address } satisfies AddressPick),
    }),

  /** It comes without its text if it is still at that version. */
  locker: (key: string, version: string) =>
    request<Locker>(withQuery("api/locker", { version }), { headers: bearing(key) }),
  /** Refused unless the locker is still at that version, which is empty for a new one. */
  saveLocker: (key: string, version: string, body: string) =>
    request<Locker>(withQuery("api/locker", { version }), { method: "PUT", headers: bearing(key), body }),

  check: <Details>(kind: string, body: BodyInit, query: Query = {}) =>
    request<Checked<Details>>(withQuery("api/workshop/check", { kind, ...query }), { method: "POST", body }),
  simulate: (kind: string, body: string, query: Query) =>
    request<Simulated>(withQuery("api/workshop/simulate", { kind, ...query }), { method: "POST", body }),
  /** How many jobs go before the one that was sent with this ticket. Null unless it is waiting. */
  queuePlace: (ticket: string) => request<QueuePlace>(withQuery("api/workshop/queue", { ticket })),
  creation: (code: string) => request<SharedCreation>(creationRoute(code)),
  /** Replaces the creation that has this code, or makes a new one. */
  share: (code: string | null, kind: string, body: string, token: string) =>
    request<Coded>(withQuery(code ? creationRoute(code) : "api/creations", { kind }), {
      method: code ? "PUT" : "POST",
      headers: bearing(token),
      body,
    }),
  unshare: (code: string, token: string) => request(creationRoute(code), { method: "DELETE", headers: bearing(token) }),
  print: async (game: string, query: Query) => (await answerTo(withQuery(`api/print/${game}`, query))).blob(),
  kitContents: (game: string, query: Query) =>
    request<KitContents>(withQuery(`api/print/${game}`, { format: "contents", ...query })),
  kitPages: (game: string, query: Query) =>
    request<KitPages>(withQuery(`api/print/${game}`, { format: "svg", ...query })),
};
