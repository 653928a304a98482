import { expect, test } from "vitest";
import { displayName, listNames } from "../../web/src/shell/names";
import { nameOf } from "../../web/src/workshop/crafts";

test("a right-to-left name is fenced once, in a sentence or a list, and others are left alone", () => {
  const fenced = displayName({ name: "שרה", bot: null });
  expect(fenced).toBe("\u2068שרה\u2069");
  expect(nameOf({ name: "שרה" })).toBe(fenced);
  expect(listNames([fenced, "علي", "Аня"])).toBe("\u2068שרה\u2069, \u2068علي\u2069, Аня");
});

test("a bot is named for its level, no two at a table alike, and a person may be called Bot 1", () => {
  const names = (bot) => Array.from({ length: 40 }, (_, index) => displayName({ name: `Bot ${index + 1}`, bot }));
  expect(names("strong").slice(0, 5)).toEqual(["Dr Piston", "Lady Volt", "Sir Axle", "Dame Dynamo", "Dr Piston 2"]);
  expect(new Set(["easy", "normal", "strong"].flatMap(names)).size).toBe(120);
  expect(names("random")).toEqual(names("easy"));
  expect(displayName({ name: "Bot 1", bot: null })).toBe("Bot 1");
});
