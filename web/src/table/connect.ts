import { invitationTo } from "../device/invitations";
import { keyringFor, watchersKeyring } from "../device/tables";
import { Connection } from "../protocol/connection";
import { arrivalAt } from "./arrivals";

export interface Visit {
  code: string;
  /** The one in the page's address. */
  invitation?: string;
  /** A watcher is a TV screen: it holds no seat, and shows reactions. */
  watcher?: boolean;
}

let early: { key: string; connection: Connection } | undefined;

const keyOf = ({ code, invitation, watcher = false }: Visit) => JSON.stringify([code, invitation, watcher]);

function open({ code, invitation, watcher }: Visit): Connection {
  const keyring = watcher ? watchersKeyring(code) : keyringFor(code);
  const pass = { invitation: invitation ?? invitationTo(code), key: arrivalAt(code).ownerKey };
  return new Connection(code, keyring, pass, watcher);
}

function closeEarly(): void {
  early?.connection.close();
  early = undefined;
}

/** Connects before any screen is there to ask. If the address changes before one does, the connection is closed. */
export function connectEarly(visit: Visit): void {
  early = { key: keyOf(visit), connection: open(visit) };
  window.addEventListener("hashchange", closeEarly, { once: true });
}

/** The caller must close the connection. */
export function connect(visit: Visit): Connection {
  if (early?.key !== keyOf(visit)) return open(visit);
  const { connection } = early;
  early = undefined;
  return connection;
}
