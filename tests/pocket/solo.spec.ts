import { associations } from "../browser/support/brain-train";
import { follow, guessRoutes, pickWord, secretsOf, sharedText, soloWords, writeClues } from "../browser/support/solo";
import { expect, SINGLE_FILE, test } from "./support/fixtures";

test("the single file plays the daily line, and writes a puzzle that a server opens", async ({ device, server }) => {
  const ann = await device("Ann", { url: SINGLE_FILE, offline: true });
  const { entrance, puzzle } = soloWords(ann);
  await ann.open("#/solo/brain-train/daily/2026-12-21");
  await guessRoutes(ann, secretsOf("en", "2026-12-21"));
  await expect(sharedText(ann)).toHaveValue(/15\/15/);

  await follow(ann, entrance.send);
  await pickWord(ann, "garden");
  await writeClues(ann, ["digging", "roses", "gate"]);
  const code = await sharedText(ann).inputValue();
  expect(code).toMatch(/^[\w-]+$/);

  const bob = await device("Bob", { url: server.url });
  await bob.open("#/solo/brain-train/send");
  await bob.page.getByRole("textbox", { name: puzzle.paste }).fill(code);
  await bob.press(puzzle.open);
  await expect(associations(bob)).toHaveText(["digging"]);
});
