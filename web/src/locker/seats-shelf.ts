/**
 * Each device's seats and name. They come to another only when a person restores, and only at tables where it has no
 * seat: two devices that share a phrase may be two players at one table, who must not see each other's cards.
 */
import { deviceId } from "../device/identity";
import { knownTable, knownTables, lastName, noteTable, type KnownTable } from "../device/tables";
import { areEqual, isObject, type Shelf } from "./shelf";

const DEVICES_KEPT = 8;

type Seats = Pick<KnownTable, "code" | "game" | "names" | "tokens" | "prepared">;

interface Device {
  id: string;
  name: string;
  /** The latest first. */
  tables: Seats[];
}

function areTexts(value: unknown): boolean {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}

function isSeats(value: unknown): boolean {
  if (!isObject(value)) return false;
  return areTexts([value.code, value.game ?? ""]) && [value.names, value.tokens, value.prepared].every(areTexts);
}

function isDevice(value: unknown): value is Device {
  if (!isObject(value)) return false;
  return areTexts([value.id, value.name]) && Array.isArray(value.tables) && value.tables.every(isSeats);
}

function thisDevice(): Device {
  const seated = knownTables.value.map(({ code }) => knownTable(code)).filter(({ tokens }) => tokens.length > 0);
  const tables = seated.map(({ code, game, names, tokens, prepared }) => ({ code, game, names, tokens, prepared }));
  return { id: deviceId(), name: lastName.value, tables };
}

/** They go after this device's own tables, so that none of those is pushed out. */
function takeSeats(devices: Device[]): void {
  const own = knownTables.value;
  const news = new Map<string, Seats>();
  for (const seats of devices.flatMap(({ tables }) => tables)) {
    const { tokens, barred } = knownTable(seats.code);
    if (tokens.length === 0 && barred.length === 0 && !news.has(seats.code)) news.set(seats.code, seats);
  }
  const all = [...own.filter(({ code }) => !news.has(code)), ...news.values()];
  for (const table of all.reverse()) noteTable(table.code, table);
  if (!lastName.value) lastName.set(devices.find(({ name }) => name)?.name ?? "");
}

export const seatsShelf: Shelf = {
  stores: [knownTables, lastName],
  isWorthKeeping: () => false,
  merge(held, { restoring }) {
    const devices = Array.isArray(held) ? held.filter(isDevice) : [];
    if (restoring) takeSeats(devices);
    const own = thisDevice();
    if (devices.some((device) => areEqual(device, own))) return devices;
    return [own, ...devices.filter(({ id }) => id !== own.id)].slice(0, DEVICES_KEPT);
  },
};
