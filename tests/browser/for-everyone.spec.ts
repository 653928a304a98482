import { answer, associate, associations, cardOf, picker, startGame } from "./support/brain-train";
import { expect } from "./support/fixtures";
import { test } from "./support/slow-clocks";
import { wordsBeginningWith } from "./support/word-bank";

test("a table is made and a route is played with the keyboard alone", async ({ phone }) => {
  const [ann, bob] = [await phone("Ann"), await phone("Bob")];
  await ann.open();
  await ann.keyIn(ann.button("New table", ann.page.getByRole("region", { name: "Brain Train" })));
  await ann.keyIn(ann.page.getByLabel("Your name"), "Ann");
  await ann.sees("on this device");
  await bob.open();
  await bob.keyIn(bob.page.getByLabel("Table code"), ann.code);
  await bob.keyIn(bob.page.getByLabel("Your name"), "Bob");
  await ann.sees("Bob");
  await ann.keyIn(ann.button("Start the game"));
  await ann.keyIn(ann.button("I have an association"));

  const secret = await cardOf(ann);
  const [clue] = [...secret]
    .flatMap(wordsBeginningWith)
    .filter((word) => word.length > 6 && word.slice(0, 3) !== secret.slice(0, 3));
  await ann.keyIn(ann.page.getByRole("textbox", { name: "Association" }), clue);
  await expect(associations(bob)).toHaveText([clue]);
  await bob.keyIn(bob.page.getByLabel("Your guess"), secret);
  for (const player of [ann, bob]) await player.keyIn(player.button("Go on"));
  await expect(picker(bob)).toBeVisible();

  await bob.keyIn(bob.button("How to play"));
  await expect(bob.sheet).toContainText("Each miss breaks a gear");
  await bob.page.keyboard.press("Escape");
  await expect(bob.button("How to play")).toBeFocused();
});

test("a screen reader hears each event, and a card only on request", async ({ party }) => {
  const [ann, bob] = await party(["Ann", "Bob"]);
  await startGame(ann);
  const clue = await associate(ann);
  await answer(bob, "helicopter");
  await expect(bob.spoken).toContainText("Ann drives first. Station 1.");
  await expect(bob.spoken).toContainText(`Association: ${clue.toUpperCase()}.`);
  await expect(ann.spoken).toContainText("Bob answers HELICOPTER: wrong.");

  const card = await cardOf(bob);
  await expect(bob.page.locator(".ticket")).toMatchAriaSnapshot(`
    - text: Your card
    - button "Speak my card"`);
  await expect(bob.spoken.getByText(card, { exact: true })).toHaveCount(0);
  await bob.press("Speak my card");
  await expect(bob.spoken.getByText(card, { exact: true })).toHaveCount(1);
});

test("with the keyboard open, the cells, the clue and the answer field are all in sight", async ({ party }) => {
  const [ann, bob] = await party(["Ann", "Bob"], {
    viewport: { width: 320, height: 568 },
    hasTouch: true,
    isMobile: true,
  });
  await startGame(ann);
  await associate(ann);
  await expect(associations(bob)).toHaveCount(1);
  await bob.page.getByLabel("Your guess").tap();
  await bob.page.setViewportSize({ width: 320, height: 290 });

  for (const part of [".cells", ".association", ".dock form"])
    await expect(bob.page.locator(part)).toBeInViewport({ ratio: 0.99 });
  const clue = (await associations(bob).boundingBox())!;
  expect(clue.y + clue.height).toBeLessThanOrEqual((await bob.page.locator(".dock").boundingBox())!.y);
});

test("nothing moves for someone who asks for reduced motion", async ({ party }) => {
  const [ann] = await party(["Ann", "Bob"]);
  await startGame(ann);
  await associate(ann);
  const moving = () => ann.page.evaluate(() => document.getAnimations().length);
  expect(await moving()).toBe(0);
  await ann.page.emulateMedia({ reducedMotion: "no-preference" });
  await expect.poll(moving).toBeGreaterThan(0);
});

test("the teams differ by name and shape as well as colour", async ({ party }) => {
  const [ann] = await party(["Ann"]);
  await ann.choose("How to play", "Two teams");
  await ann.addBots(3);
  await startGame(ann);
  const crew = ann.page.getByRole("list", { name: "Crew" }).getByRole("listitem");
  await expect(crew).toContainText(["Red", "Blue", "Red", "Blue"]);
  await expect(crew.nth(0).locator(".team-mark circle")).toBeVisible();
  await expect(crew.nth(1).locator(".team-mark path")).toBeVisible();
});

test("the language and the colours are the player's to choose, and are remembered", async ({ phone }) => {
  const ann = await phone("Ann");
  await ann.open();
  await ann.press("Settings");
  await ann.choose("Colours", "Dark");
  await ann.page.getByRole("radio", { name: "Русский" }).click();
  await ann.page.reload();
  await expect(ann.page.locator("html")).toHaveAttribute("lang", "ru");
  await expect(ann.page.locator("body")).toHaveCSS("background-color", "rgb(15, 34, 43)");
  await ann.page.getByRole("link", { name: "Как играть" }).first().click();
  await ann.sees("Что можно писать машинисту");
  await ann.sees(/Иван Лашин.*неофициальная адаптация/);
});
