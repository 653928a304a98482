import { api, refusalOf } from "../protocol/api";
import { go, paths } from "../shell/route";
import { loadCraft } from "./crafts";
import { amend, discardCreation, findCreation, readPart, type Creation } from "./creations";
import { makerToken } from "./maker";

/** A creation that the server has lost is no obstacle to sharing it anew or to deleting it. */
function unlessGone(error: unknown): null {
  if (refusalOf(error).code !== "no_such_creation") throw error;
  return null;
}

/**
 * Puts the draft on the server, under its old code if it has one, and resolves to the code.
 * An editor passes the document that it shows.
 */
export async function publish(creation: Creation, doc: unknown = readPart(creation.id, "draft")): Promise<string> {
  const { id, kind, shared, revision } = findCreation(creation.id) ?? creation;
  const file = await (await loadCraft(creation)).write(doc);
  const maker = makerToken(shared);
  const send = (code: string | null) => api.share(code, kind, file, maker);
  const { code } = (shared && (await send(shared.code).catch(unlessGone))) ?? (await send(null));
  amend(id, { shared: { code, revision, maker, at: Math.max(Date.now(), (shared?.at ?? 0) + 1) } });
  return code;
}

export async function deleteCreation({ id, shared }: Creation): Promise<void> {
  if (shared) await api.unshare(shared.code, makerToken(shared)).catch(unlessGone);
  discardCreation(id);
}

export async function playWith(game: string, code: string): Promise<void> {
  const { code: table, invitation } = await api.createTable(game, [code]);
  go(paths.table(table, invitation));
}
