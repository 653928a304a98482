/** Joins the page's own values from a file with those that are here. Nothing that is here is lost. */
import type { KnownTable } from "../../device/tables";
import { areTries, mergeTries, type Tries } from "../../games/brain-train/solo/tries";
import type { RecordedGame } from "../../record/record";
import type { Creation } from "../../workshop/creations";
import { isObject } from "./file";

type Values = Record<string, unknown>;

const listIn = <Item>(values: Values, key: string) => (values[key] ?? []) as Item[];
const isTexts = (value: unknown) => Array.isArray(value) && value.every((item) => typeof item === "string");

function isListOf(value: unknown, isItem: (item: Values) => boolean): boolean {
  return value === undefined || (Array.isArray(value) && value.every((item) => isObject(item) && isItem(item)));
}

/** Whether the lists that every page reads can be read. The record has its own check. */
export function isSound({ tables, creations, invitations, daily = {} }: Values): boolean {
  return (
    areTries(daily) &&
    isListOf(tables, ({ code, tokens, names }) => isTexts([code]) && isTexts(tokens) && isTexts(names)) &&
    isListOf(
      creations,
      ({ id, game, kind, name }) => isTexts([id, game, kind]) && (isObject(name) || isTexts([name])),
    ) &&
    isListOf(invitations, ({ code, invitation }) => isTexts([code, invitation]))
  );
}

/** `own`, and then those of `other` whose identity is new. */
function union<Item>(own: Item[], other: Item[], identity: (item: Item) => string = JSON.stringify): Item[] {
  const known = new Set(own.map((item) => identity(item)));
  return [...own, ...other.filter((item) => !known.has(identity(item)))];
}

function mergedValue(own: unknown, other: unknown): unknown {
  if (Array.isArray(own) && Array.isArray(other)) return union(own, other);
  if (isObject(own) && isObject(other)) return { ...other, ...own };
  return own === "" ? other : (own ?? other);
}

/** The seats of both copies are kept, since either copy of the table may be the one that stays. */
function mergedTables(own: KnownTable[], other: KnownTable[]): KnownTable[] {
  return union(own, other, ({ code }) => code).map((table) => {
    const otherTokens = other.find(({ code }) => code === table.code)?.tokens ?? [];
    return { ...table, tokens: union(table.tokens, otherTokens) };
  });
}

function mergedRecord(own: RecordedGame[], other: RecordedGame[]): RecordedGame[] {
  return union(own, other, ({ replay }) => replay).sort((a, b) => b.endedAt - a.endedAt);
}

/** The list of creations, with the drafts and runs of those that are new here or were edited further there. */
function mergedCreations(own: Values, other: Values): Values {
  const mine = listIn<Creation>(own, "creations");
  const isFurther = ({ id, revision }: Creation) => revision > (mine.find((one) => one.id === id)?.revision ?? -1);
  const taken = listIn<Creation>(other, "creations").filter(isFurther);
  const parts = taken.flatMap(({ id }) => [`draft.${id}`, `runs.${id}`]).map((key) => [key, other[key] ?? null]);
  return { ...Object.fromEntries(parts), creations: union(taken, mine, ({ id }) => id) };
}

/** The values to write. */
export function mergeDevice(own: Values, other: Values): Values {
  // A device keeps its own identity.
  const plainKeys = Object.keys(other).filter((key) => !/^(draft\.|runs\.|device$)/.test(key));
  return {
    ...Object.fromEntries(plainKeys.map((key) => [key, mergedValue(own[key], other[key])])),
    ...mergedCreations(own, other),
    tables: mergedTables(listIn(own, "tables"), listIn(other, "tables")),
    record: mergedRecord(listIn(own, "record"), listIn(other, "record")),
    ...(other.daily ? { daily: mergeTries((own.daily ?? {}) as Tries, other.daily as Tries) } : {}),
  };
}
