import type { Character } from "../generated/protocol";
import { Keyring, type Keys } from "../protocol/keyring";
import { remembered } from "./storage";

const TABLES_KEPT = 30;

export interface KnownTable extends Keys {
  code: string;
  game: string | null;
  names: string[];
  /** The games whose first options this device has set. */
  prepared: string[];
  /** The server has said that the tokens open nothing, so it is not asked for the table's history again. */
  lapsed: boolean;
  /** Those of `tokens` with which the TV screen hosts. */
  screenTokens: string[];
}

/** The tables that this device has sat at, the latest first. Older entries lack some fields: see `knownTable`. */
export const knownTables = remembered<KnownTable[]>("tables", []);

export const lastName = remembered("name", "");
export const usualCharacter = remembered<Character | null>("character", null);

export function knownTable(code: string): KnownTable {
  const known = knownTables.value.find((table) => table.code === code);
  const keys = { tokens: [], links: [], barred: [], screenTokens: [] };
  return { code, ...keys, game: null, names: [], prepared: [], lapsed: false, ...known };
}

/** Makes the table the latest. */
export function noteTable(code: string, changes: Partial<KnownTable>): void {
  const others = knownTables.value.filter((table) => table.code !== code);
  knownTables.set([{ ...knownTable(code), ...changes }, ...others].slice(0, TABLES_KEPT));
}

/** Changes a table that is known, and leaves it in its place. */
export function amendTable(code: string, changes: Partial<KnownTable>): void {
  knownTables.set(knownTables.value.map((table) => (table.code === code ? { ...table, ...changes } : table)));
}

export function forgetTable(code: string): void {
  knownTables.set(knownTables.value.filter((table) => table.code !== code));
}

export function keyringFor(code: string): Keyring {
  return new Keyring({ read: () => knownTable(code), write: (changes) => noteTable(code, changes) });
}

function keepScreenTokens(code: string, screenTokens: string[]): void {
  const known = knownTable(code);
  if (screenTokens.length + known.screenTokens.length === 0) return;
  const others = known.tokens.filter((token) => !known.screenTokens.includes(token));
  noteTable(code, { tokens: [...others, ...screenTokens], screenTokens });
}

/**
 * It holds only a host who joined from the TV screen, so it takes no seat from another tab. It is no way in for a device
 * whose only players were removed.
 */
export function watchersKeyring(code: string): Keyring {
  const { tokens, barred, screenTokens } = knownTable(code);
  const keys: Keys = {
    tokens: screenTokens.filter((token) => tokens.includes(token)),
    links: [],
    barred: tokens.length === 0 ? barred : [],
  };

  function write(changes: Partial<Keys>) {
    Object.assign(keys, changes);
    if (changes.tokens) keepScreenTokens(code, changes.tokens);
  }
  return new Keyring({ read: () => keys, write });
}
