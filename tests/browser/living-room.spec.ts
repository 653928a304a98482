import { encode } from "uqr";
import { answer, associate, associations, cardOf, goOn, picker, startGame } from "./support/brain-train";
import { expect, TV_SCREEN } from "./support/fixtures";
import { test } from "./support/slow-clocks";

const DAY_MS = 86_400_000;

test("the TV shows the code, then follows the game untouched, and hears no secret", async ({ party, phone }) => {
  const [ann, bob] = await party(["Ann", "Bob"]);
  const tv = await phone("TV", { viewport: TV_SCREEN, reducedMotion: "no-preference" });
  await tv.open();
  await tv.page.getByLabel("Table code").fill(ann.code);
  await tv.press("Open as the TV screen");
  await expect(tv.page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  await tv.sees("Bob");

  await startGame(ann);
  const [secret, other] = [await cardOf(ann), await cardOf(bob)];
  const clue = await associate(ann);
  await expect(associations(tv)).toHaveText([clue]);
  await expect(tv.page.locator(".cell")).toHaveCount(7);
  await expect(tv.page.locator("main").getByRole("button")).toHaveCount(0);
  expect(tv.received.join()).toContain(clue);
  expect(tv.received.join()).not.toMatch(new RegExp(`"(card|secret)":"(${secret}|${other})"`));
  expect(await tv.page.evaluate(() => document.documentElement.scrollHeight)).toBe(TV_SCREEN.height);

  const train = tv.page.locator(".train");
  const before = (await train.boundingBox())!.x;
  await answer(bob, secret);
  await goOn([ann, bob]);
  await expect.poll(async () => (await train.boundingBox())!.x).toBeGreaterThan(before + 100);
});

test("the TV sounds until it is muted", async ({ party, phone }) => {
  const [ann, bob] = await party(["Ann", "Bob"]);
  const tv = await phone("TV", { viewport: TV_SCREEN });
  let tones = 0;
  await tv.page.exposeFunction("countTone", () => tones++);
  await tv.page.addInitScript(
    "OscillatorNode.prototype.start = () => countTone(); OscillatorNode.prototype.stop = () => {}",
  );
  await tv.open(`#/tv/${ann.code}`);
  await tv.page.getByText("All aboard!").click();

  await startGame(ann);
  await associate(ann);
  await expect.poll(() => tones).toBeGreaterThan(0);
  await tv.press("Mute");
  const whenMuted = tones;
  await answer(bob, await cardOf(ann));
  await tv.sees("Guessed!");
  await expect(tv.button("Turn the sound on")).toBeVisible();
  expect(tones).toBe(whenMuted);
});

test("a TV opened on loopback shows a QR code of the address that phones can reach", async ({
  server,
  party,
  television,
}) => {
  await server.restart(["--public-url", "http://living-room.test:8080/"]);
  const [ann] = await party(["Ann"]);
  const tv = await television(ann.code);
  await tv.sees("living-room.test:8080");

  const drawn = await tv.page.locator(".qr path").getAttribute("d");
  const squares = [...drawn!.matchAll(/M(\d+) (\d+)/g)].map(([, x, y]) => `${x},${y}`);
  const { hash } = new URL(ann.page.url());
  expect(hash).toMatch(/^#\/t\/\d{6}\?i=\w{24}$/);
  const { data } = encode(`http://living-room.test:8080/${hash}`, { border: 3, ecc: "M" });
  expect(squares).toEqual(data.flatMap((row, y) => row.flatMap((dark, x) => (dark ? [`${x},${y}`] : []))));
});

test("on one device a cover guards cards and letters, and is shut while the sand runs", async ({ party }) => {
  const [tablet] = await party(["Ann"], { viewport: { width: 768, height: 1024 } });
  await tablet.addPlayerHere("Bob");
  await tablet.switchOn("Hourglass");
  await startGame(tablet);
  await tablet.sees("Pass to Ann");
  await expect(tablet.page.locator(".ticket-word, .letter")).toHaveCount(0);

  await tablet.press("Card: Bob");
  await expect(tablet.page.locator(".ticket-word")).toHaveCount(0);
  await tablet.uncover("Bob");
  const bobsCard = await cardOf(tablet);
  await tablet.closeSheet();

  await tablet.uncover("Ann");
  await expect(picker(tablet)).toBeVisible();
  const secret = (await picker(tablet).textContent())!;
  await associate(tablet);
  await expect(tablet.page.getByRole("timer")).toBeVisible();
  await expect(tablet.page.locator(".ticket-word, .letter")).toHaveCount(0);
  await expect(tablet.page.getByRole("radio", { name: "Bob" })).toBeChecked();

  await answer(tablet, secret);
  await tablet.press("Go on");
  await tablet.uncover("Bob");
  await expect(picker(tablet)).toHaveText(bobsCard);
});

test("a child shares a parent's phone, where the referee's and the driver's verdicts are covered too", async ({
  party,
}) => {
  const [shared, cat] = await party(["Ann", "Cat"]);
  await shared.addPlayerHere("Bob");
  await shared.switchOn("Answer aloud");
  await startGame(shared);
  await shared.uncover("Ann");
  await shared.page.getByRole("textbox", { name: "Association" }).fill((await picker(shared).textContent())!);
  await shared.press("Send");
  await shared.sees("It is a form of the secret word");
  await shared.press(shared.words.hide);
  await expect(shared.page.getByRole("alert")).toHaveCount(0);

  await shared.uncover("Ann");
  await associate(shared);
  await cat.press("Final answer");
  await shared.sees("Pass to Ann");
  await expect(shared.button("Right").or(shared.page.locator(".ticket-word"))).toHaveCount(0);
  await shared.uncover("Ann");
  await shared.press("Right");
  await cat.sees("Guessed!");
});

test("with spoken answers only the association is typed", async ({ party }) => {
  const [ann, bob] = await party(["Ann", "Bob"]);
  await ann.switchOn("Answer aloud");
  await startGame(ann);
  await associate(ann);
  await expect(bob.button("Final answer")).toBeEnabled();
  await expect(ann.button("Right")).toHaveCount(0);

  await bob.press("Final answer");
  await ann.press("I did not hear");
  await bob.press("Final answer");
  await ann.press("Wrong");
  await associate(ann);
  await bob.press("Final answer");
  await ann.press("Right");
  await goOn([ann, bob]);
  await expect(bob.page.getByRole("img", { name: "4 gears" })).toBeVisible();
  await expect(bob.page.getByRole("img", { name: "1 of 9 routes passed" })).toBeVisible();
});

test("chat shows what was typed as text, and the driver must stay silent", async ({ party }) => {
  const [ann, bob] = await party(["Ann", "<b>Bob</b>"]);
  await startGame(ann);
  await bob.press("Chat");
  await bob.page.getByLabel("Message").fill("<img src=x> all aboard");
  await bob.press("Send", bob.sheet);

  await ann.press("Chat, 1 new message");
  await expect(ann.page.locator(".chat-line")).toHaveText("<b>Bob</b> <img src=x> all aboard");
  await ann.page.getByLabel("Message").fill("psst");
  await ann.press("Send", ann.sheet);
  await expect(ann.sheet.getByRole("alert")).toContainText("you must stay silent");
  await expect(bob.page.locator(".chat-line")).toHaveCount(1);
});

test("a latecomer with a wrong clock sees the same sand, then plays the next game", async ({ party, phone }) => {
  const [ann] = await party(["Ann", "Bob"]);
  await ann.switchOn("Hourglass");
  await startGame(ann);
  const clue = await associate(ann);

  const cat = await phone("Cat");
  await cat.page.clock.setSystemTime(new Date("2001-01-01"));
  await cat.join(ann.code);
  await cat.sees("You are watching this game and can play the next.");
  await expect(associations(cat)).toHaveText([clue]);
  await expect(cat.page.locator(".ticket-word, .dock > :not(.reaction-buttons)")).toHaveCount(0);
  const seconds = async ({ page }: typeof ann) => parseInt((await page.getByRole("timer").getAttribute("aria-label"))!);
  await expect.poll(async () => Math.abs((await seconds(ann)) - (await seconds(cat)))).toBeLessThanOrEqual(1);

  await ann.press("Table menu");
  await ann.press("Pause");
  for (const watcher of [ann, cat]) await watcher.sees("The host has stopped the clocks.");
  expect(await seconds(cat)).toBe(await seconds(ann));
  await expect(associations(cat)).toHaveCount(0);

  await ann.press("Table menu");
  await ann.confirm("End the game");
  await ann.press("Start the game");
  await expect(cat.page.locator(".ticket-word")).toBeVisible();
});

test("a wrong code is explained, and days later a table is found again from the front page", async ({
  party,
  server,
}) => {
  const [ann] = await party(["Ann", "Bob"]);
  const { code } = ann;
  await startGame(ann);
  const card = await cardOf(ann);

  await ann.open();
  await ann.page.getByLabel("Table code").fill(code === "123456" ? "654 321" : "123 456");
  await ann.press("Join");
  await ann.sees("There is no table with this code.");

  await server.restart();
  await ann.page.clock.setSystemTime(Date.now() + 5 * DAY_MS);
  await ann.open();
  await ann.page.getByRole("link", { name: /Brain Train Ann, Bob/ }).click();
  expect(await cardOf(ann)).toBe(card);
});
