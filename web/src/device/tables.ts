import type { Keyring } from "../protocol/connection";
import { remembered } from "./storage";

const TABLES_KEPT = 30;

export interface KnownTable {
  code: string;
  tokens: string[];
  game: string | null;
  names: string[];
  /** The games whose first options this device has set. */
  prepared: string[];
}

/** The tables that this device has sat at, the latest first. */
export const knownTables = remembered<KnownTable[]>("tables", []);

export const lastName = remembered("name", "");

export function knownTable(code: string): KnownTable {
  const known = knownTables.value.find((table) => table.code === code);
  return known ?? { code, tokens: [], game: null, names: [], prepared: [] };
}

export function noteTable(code: string, changes: Partial<KnownTable>): void {
  const others = knownTables.value.filter((table) => table.code !== code);
  knownTables.set([{ ...knownTable(code), ...changes }, ...others].slice(0, TABLES_KEPT));
}

export function forgetTable(code: string): void {
  knownTables.set(knownTables.value.filter((table) => table.code !== code));
}

export function keyringFor(code: string): Keyring {
  const tokens = () => knownTable(code).tokens;
  return {
    tokens,
    add: (token) => noteTable(code, { tokens: [...new Set([...tokens(), token])] }),
    remove: (token) => noteTable(code, { tokens: tokens().filter((held) => held !== token) }),
  };
}
