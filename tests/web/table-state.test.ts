import { expect, test } from "vitest";
import { msLeft } from "../../web/src/protocol/clock";
import type { ChatLine, TableFields } from "../../web/src/protocol/messages";
import { afterSync, afterUpdate } from "../../web/src/protocol/table-state";

const line = (text: string): ChatLine => ({ at: 0, member: 1, name: "Ann", text, notice: null });
const sand = { kind: "hourglass", left_ms: 30_000, total_ms: 60_000, running: true };

function synced(fields: Partial<TableFields> = {}) {
  const sync = { table: { stage: "playing" }, chat: [line("hi")], clock: sand, events: [{ type: "old" }], ...fields };
  return afterSync(sync as TableFields, 1000);
}

test("a sync plays no event and announces no chat again", () => {
  expect(synced()).toMatchObject({ events: [], news: [] });
});

test("a chat line is appended and disturbs neither the clock nor the events", () => {
  const before = afterUpdate(synced(), { view: {}, events: [{ type: "rolled" }] }, 2000);
  const after = afterUpdate(before, { chat: [line("hello")] }, 5000);
  expect(after.chat.map(({ text }) => text)).toEqual(["hi", "hello"]);
  expect(after.events).toBe(before.events);
  expect(msLeft(after.clock!, 11_000)).toBe(20_000);
});

test("a stopped clock keeps its time, and a running one stops at zero", () => {
  expect(msLeft(synced({ clock: { ...sand, running: false } }).clock!, 99_000)).toBe(30_000);
  expect(msLeft(synced().clock!, 99_000)).toBe(0);
});

test("a null clock clears the clock", () => {
  expect(afterUpdate(synced(), { clock: null }, 2000).clock).toBeNull();
});
