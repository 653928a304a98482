import { cardOf, crash, startGame } from "./support/brain-train";
import { expect, test } from "./support/fixtures";
import { cards } from "./support/totems";

test("the host arranges seats, removes a player, locks the table and hands over", async ({ party }) => {
  const [ann, bob, cat] = await party(["Ann", "Bob", "Cat"]);
  const names = bob.page.getByRole("list", { name: "Players" }).locator("b");
  await expect(bob.button("Start the game")).toHaveCount(0);
  await expect(bob.page.getByRole("radio", { name: "Hard" })).toBeDisabled();

  await ann.press("Move up: Cat");
  await expect(names).toHaveText(["Ann", "Cat", "Bob"]);
  await ann.manage("Cat");
  await ann.confirm("Remove from the table");
  await expect(names).toHaveText(["Ann", "Bob"]);

  await ann.press("Table menu");
  await ann.switchOn("Lock the table");
  await ann.closeSheet();
  await cat.press("Join");
  await cat.sees("The host has locked this table.");

  await ann.manage("Bob");
  await ann.press("Make host");
  await expect(bob.button("Start the game")).toBeEnabled();
  await ann.sees("Bob will start the next game.");
});

test("when the host leaves the lobby, the others start", async ({ party }) => {
  const [ann, bob, cat] = await party(["Ann", "Bob", "Cat"]);
  await ann.manage("Ann");
  await ann.confirm("Leave the table");
  await bob.press("Start the game");
  await expect(cat.page.getByRole("list", { name: "Crew" }).getByRole("listitem")).toContainText(["Bob", "Cat"]);
});

test("when the host leaves after a game, the others play again", async ({ party, phone }) => {
  const [ann, bob] = await party(["Ann", "Bob"]);
  await crash([ann, bob]);
  const cat = await phone("Cat");
  await cat.join(ann.code);
  await ann.manage("Ann");
  await ann.confirm("Leave the table");
  await bob.press("Play again");
  await expect(cat.button("I have an association")).toBeVisible();
});

test("when the host's phone vanishes mid-game, hosting passes on by itself", async ({ party }) => {
  const [ann, bob] = await party(["Ann", "Bob", "Cat"]);
  await startGame(ann);
  await ann.page.close();
  await expect(bob.spoken).toContainText("Bob is now the host.", { timeout: 45_000 });
  await bob.press("Let a bot play");
  await expect(bob.page.locator(".association")).toHaveCount(1);
});

test("only a disconnected seat can be reassigned: it is announced, with a new word and the old token dead", async ({
  party,
  phone,
}) => {
  const [ann, bob, cat] = await party(["Ann", "Bob", "Cat"]);
  const { code } = ann;
  await startGame(ann);
  const oldCard = await cardOf(bob);
  const dan = await phone("Dan");
  await dan.join(code);

  await ann.manage("Bob");
  await expect(ann.button("Make host")).toBeVisible();
  await expect(ann.button("Give this seat to Dan")).toHaveCount(0);
  await bob.page.goto("about:blank");
  await ann.press("Give this seat to Dan");

  await expect(cat.spoken).toContainText("The host gave a seat to Dan.");
  expect(await cardOf(dan)).not.toBe(oldCard);
  await bob.open(code);
  await expect(bob.page.getByLabel("Your name")).toBeVisible();
});

test("the terminal's link recovers hosting of a locked table from a new browser", async ({ party, phone, server }) => {
  const [ann, bob] = await party(["Ann", "Bob"]);
  await ann.press("Table menu");
  await ann.switchOn("Lock the table");

  const owner = await phone("Owner");
  await owner.open("#/owner/not-the-key");
  await owner.sees("This recovery link is not valid.");
  await owner.open(`#/owner/${server.ownerKey}`);
  await owner.page.getByRole("link", { name: /Ann, Bob/ }).click();
  await owner.giveName();
  await expect(owner.button("Start the game")).toBeEnabled();
  await bob.sees("Owner will start the next game.");
});

test("a table switches game with no one rejoining, and each game keeps its options", async ({ party }) => {
  const [ann, bob] = await party(["Ann", "Bob"]);
  await ann.choose("Gears", "7");
  await ann.page.getByRole("radio", { name: /Totems/ }).click();
  await expect(bob.page.getByRole("heading", { name: /Totems/ })).toBeVisible();
  await ann.press("Start the game");
  await expect(bob.page.getByRole("img", { name: /^The board: / })).toBeVisible();
  await expect(cards(bob)).toHaveCount(1);

  await ann.press("Table menu");
  await ann.confirm("End the game");
  await ann.choose("Game", "Brain Train");
  await expect(bob.page.getByRole("radio", { name: "7" })).toBeChecked();
});
