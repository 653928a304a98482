import { readFileSync } from "node:fs";
import { texts } from "../../tools/texts/node";
import { cardOf, startGame } from "./support/brain-train";
import { expect, test } from "./support/fixtures";
import { create, isReady } from "./support/workshop";

const FILE = readFileSync("content/brain-train/topics/ru/animals.txt", "utf8");
const name = /^# name = (.+)/m.exec(FILE)![1];
const WORDS = FILE.split("\n").filter((line) => /^[^#[]/.test(line));

test("a topic is dealt at a table, named on the TV, and copied in the workshop", async ({ party, television }) => {
  const { words, deckCraft } = texts("brain-train", "ru");
  const [anya, borya] = await party(["Аня", "Боря"], { language: "ru" });
  const tv = await television(anya.code, { language: "ru" });
  await anya.page.getByLabel(words.topic, { exact: true }).selectOption(words.topicOf({ name, count: WORDS.length }));
  await tv.sees(words.topicNote({ name }));
  await startGame(anya);
  expect(WORDS).toEqual(expect.arrayContaining([await cardOf(anya), await cardOf(borya)]));

  await create(borya, deckCraft.create, texts("brain-train-workshop", "ru").deck.topic({ name, language: "Русский" }));
  await isReady(borya);
  await expect(borya.page.locator(".deck-words > li")).toHaveText(WORDS);
});
