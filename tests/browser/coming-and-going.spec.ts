import { texts } from "../../tools/texts/node";
import { answer, associate, associations, cardOf, picker, startGame } from "./support/brain-train";
import { expect, test } from "./support/fixtures";
import { Line } from "./support/line";
import { SLOW_CLOCKS } from "./support/slow-clocks";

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
  const [ann, bob] = await party(["Ann", "Bob"]);
  await startGame(ann);
  const card = await cardOf(ann);
  for (const { page } of [ann, bob]) await page.reload();
  await expect(picker(ann)).toHaveText(card);
  await bob.sees("Ann is thinking of an association");

  const stranger = await phone("Eve");
  await stranger.open(`#/t/${ann.code}/${"ab".repeat(20)}`);
  await stranger.press("Just watch");
  await stranger.sees("Ann is thinking of an association");
  await expect(stranger.page.locator(".ticket-word, .letter, .dock > :not(.reaction-buttons)")).toHaveCount(0);

  const secret = new RegExp(`"(card|secret)":"${card}"|"status":"available"`);
  expect(ann.received.join()).toMatch(secret);
  for (const other of [bob, stranger]) expect(other.received.join()).not.toMatch(secret);
});

test("an action from a watcher, or for someone else's seat, is refused and changes nothing", async ({
  party,
  phone,
}) => {
  const [ann] = await party(["Ann"]);
  const [bob, eve] = [await phone("Bob"), await phone("Eve")];
  const lines = [await Line.tap(bob.page), await Line.tap(eve.page)];
  await bob.join(ann.code);
  await ann.press("Start the game");
  await eve.open(ann.code);
  await eve.press("Just watch");
  await expect(bob.button("I have an association")).toBeVisible();

  for (const line of lines) expect(await line.forge(0, { type: "volunteer" })).toBe("not_your_seat");
  await bob.press("I have an association");
  await eve.sees("Bob is thinking of an association");
});

test("two players who volunteer at once get one driver, and the other is told", async ({ party, phone }) => {
  const [ann] = await party(["Ann"]);
  const bob = await phone("Bob");
  const line = await Line.tap(bob.page);
  await bob.join(ann.code);
  await ann.press("Start the game");
  await expect(bob.button("I have an association")).toBeVisible();

  line.goSilent();
  await bob.press("I have an association");
  await ann.press("I have an association");
  await expect(picker(ann)).toBeVisible();
  await line.cut();
  await expect(bob.page.getByRole("alert")).toHaveText(texts("shell", "en").refusals.stale);
  await bob.sees("Ann is thinking of an association");
});

test("when the decider vanishes the next player decides, and a vote goes on without them", async ({ party }) => {
  const [ann, bob, cat] = await party(["Ann", "Bob", "Cat"]);
  await startGame(ann);
  await associate(ann);
  await cat.sees("Last word: Bob");
  await bob.page.close();
  await answer(cat, "helicopter");

  await cat.press("Foul");
  await cat.press("Ann broke the rules");
  await ann.sees("Foul!");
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

test("with too few players the sand stops, the board stays in sight, and no card is burnt", async ({
  party,
  server,
}) => {
  await server.restart(SLOW_CLOCKS);
  const [ann, bob] = await party(["Ann", "Bob"]);
  const { code } = ann;
  await ann.switchOn("Hourglass");
  await startGame(ann);
  const cards = [await cardOf(ann), await cardOf(bob)];
  const clue = await associate(ann);

  await bob.page.goto("about:blank");
  await ann.sees("Too few players are online.");
  await expect(ann.page.locator(".hourglass.stopped")).toBeVisible();
  await expect(associations(ann)).toHaveText([clue]);

  await bob.open(code);
  await expect(ann.page.locator(".hourglass.running")).toBeVisible();
  expect([await cardOf(ann), await cardOf(bob)]).toEqual(cards);
});

test("the turn clock puts a bot in for a driver who keeps the table waiting", async ({ party }) => {
  const [ann, bob] = await party(["Ann", "Bob"]);
  await startGame(ann);
  await ann.press("Table menu");
  const warned = bob.sees("A bot will step in");
  await ann.page.getByLabel("Turn clock").selectOption({ label: "15 seconds" });
  await warned;
  await ann.closeSheet();
  await expect(associations(bob)).toHaveCount(1, { timeout: 60_000 });
  await expect(ann.button("Take the seat back")).toBeVisible();
});

test("after a crash the clock stands at its last saved time, as the pause says", async ({ party, server }) => {
  await server.restart(SLOW_CLOCKS);
  const [ann, bob] = await party(["Ann", "Bob"]);
  await ann.switchOn("Hourglass");
  await startGame(ann);
  await associate(ann);
  await ann.page.waitForTimeout(5000);
  // A stored line shows that the server has been awake since the wait.
  await bob.press("Chat");
  await bob.page.getByLabel("Message").fill("hmm");
  await bob.page.getByLabel("Message").press("Enter");
  await expect(ann.spoken).toContainText("hmm");

  await server.restart(SLOW_CLOCKS);
  await ann.sees("The clock is stopped at its last saved time");
  await expect(ann.page.getByRole("timer")).toHaveText(/^5\d:([0-4]\d|5[0-7])$/);
});
