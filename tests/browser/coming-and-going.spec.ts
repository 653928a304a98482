import { answer, associate, associations, cardOf, picker, startGame } from "./support/brain-train";
import { expect, test } from "./support/fixtures";
import { Line } from "./support/line";

test("an answer whose reply is lost is sent again under its id, and counts once", async ({ party, phone }) => {
  const [ann] = await party(["Ann"]);
  const bob = await phone("Bob");
  const line = await Line.tap(bob.page);
  await bob.join(ann.code);
  await startGame(ann);
  await associate(ann);
  await bob.page.getByLabel("Your guess").fill("helicopter");
  await expect(bob.button("Answer")).toBeVisible();

  line.loseReplies();
  await bob.button("Answer").dblclick();
  await expect(ann.page.locator(".answer")).toHaveCount(1);
  await line.cut();

  await expect(bob.page.getByLabel("Your guess")).toHaveValue("");
  await expect(bob.page.locator(".answer")).toHaveText(["helicopter"]);
  await expect(bob.page.getByRole("alert")).toHaveCount(0);
  const ids = line.commands.filter(({ type }) => type === "act").map(({ id }) => id);
  expect(ids).toEqual([ids[0], ids[0]]);
});

test("a line that goes silent is noticed and replaced, and what was sent into it arrives", async ({ party, phone }) => {
  const [ann] = await party(["Ann"]);
  const bob = await phone("Bob");
  const line = await Line.tap(bob.page);
  await bob.page.clock.install();
  await bob.join(ann.code);
  await startGame(ann);
  const card = await cardOf(bob);
  await associate(ann);
  await bob.page.getByLabel("Your guess").fill(await cardOf(ann));
  await expect(bob.button("Answer")).toBeVisible();

  line.goSilent();
  await bob.press("Answer");
  await bob.page.clock.fastForward("30:00");
  await ann.sees("Guessed!");
  await expect(bob.page.getByRole("img", { name: "online" })).toBeVisible();
  expect(await cardOf(bob)).toBe(card);
});

test("a join whose reply is lost seats the player once", async ({ party, phone }) => {
  const [ann] = await party(["Ann"]);
  const bob = await phone("Bob");
  const line = await Line.tap(bob.page);
  await bob.open(ann.code);
  await bob.page.getByLabel("Your name").fill("Bob");
  line.loseReplies();
  await bob.press("Join");
  await ann.sees("Bob");
  await line.cut();
  await bob.sees("on this device");
  await expect(ann.page.getByRole("list", { name: "Players" }).getByRole("listitem")).toHaveCount(2);
});

test("a reload keeps the seat, and a made-up token gets only the public view", async ({ party, phone }) => {
  const [ann] = await party(["Ann", "Bob"]);
  await startGame(ann);
  const card = await cardOf(ann);
  await ann.page.reload();
  await expect(picker(ann)).toHaveText(card);

  const stranger = await phone("Eve");
  await stranger.open(`#/t/${ann.code}/${"ab".repeat(20)}`);
  await stranger.press("Just watch");
  await stranger.sees("Ann is thinking of an association");
  await expect(stranger.page.locator(".ticket-word, .letter, .dock")).toHaveCount(0);
});

test("a seat moves to another phone by its link, and can be taken back", async ({ party, phone }) => {
  const [ann, bob] = await party(["Ann", "Bob"]);
  await startGame(ann);
  const card = await cardOf(bob);
  await bob.manage("Bob");
  await bob.page.getByText("Move to another device").click();
  const link = await bob.page.getByLabel("Link", { exact: true }).inputValue();
  await bob.closeSheet();
  await bob.closeSheet();

  const spare = await phone("Bob");
  await spare.page.goto(link);
  expect(await cardOf(spare)).toBe(card);
  await expect(spare.page).toHaveURL(new RegExp(`#/t/${ann.code}$`));
  await bob.sees("Now playing on another device: Bob.");
  await expect(bob.page.locator(".ticket-word")).toHaveCount(0);

  await bob.press("Play here");
  expect(await cardOf(bob)).toBe(card);
  await spare.sees("Now playing on another device: Bob.");
});

test("a bot stands in for a vanished driver, who then takes the seat back", async ({ party }) => {
  const [ann, bob, cat] = await party(["Ann", "Bob", "Cat"]);
  const { code } = ann;
  await ann.press("Start the game");
  await cat.press("I have an association");
  const card = await cardOf(cat);
  await cat.page.goto("about:blank");

  await ann.sees("Cat is offline.");
  await ann.press("Let a bot play");
  await expect(associations(bob)).toHaveCount(1);

  await cat.open(code);
  await cat.press("Take the seat back");
  await expect(bob.spoken).toContainText("Cat is playing again.");
  await answer(ann, "helicopter");
  await expect(picker(cat)).toHaveText(card);
  await expect(associations(bob)).toHaveCount(1);
});

test("with too few players the game waits, and goes on with the same cards", async ({ party }) => {
  const [ann, bob] = await party(["Ann", "Bob"]);
  const { code } = ann;
  await startGame(ann);
  const cards = [await cardOf(ann), await cardOf(bob)];
  await bob.page.goto("about:blank");
  await ann.sees("Too few players are online.");
  await bob.open(code);
  expect([await cardOf(ann), await cardOf(bob)]).toEqual(cards);
});

test("the turn clock puts a bot in for a driver who keeps the table waiting", async ({ party }) => {
  const [ann, bob] = await party(["Ann", "Bob"]);
  await ann.press("Table menu");
  await ann.page.getByLabel("Turn clock").selectOption({ label: "15 seconds" });
  await ann.closeSheet();
  await startGame(ann);
  await bob.sees("A bot will step in");
  await expect(associations(bob)).toHaveCount(1, { timeout: 25_000 });
  await expect(ann.button("Take the seat back")).toBeVisible();
});
