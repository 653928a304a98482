import {
  answer,
  associate,
  associations,
  cardOf,
  giveIdea,
  goOn,
  isTold,
  picker,
  startGame,
  wordBox,
} from "./support/brain-train";
import { expect } from "./support/fixtures";
import type { Phone } from "./support/phone";
import { test } from "./support/slow-clocks";

const TABLET = { viewport: { width: 820, height: 1180 } };

const secrets = (phone: Phone) => phone.page.locator(".ticket-word, .letter");

/** The types of action that the page sends from now on. Call it before the page connects. */
function watchActions({ page }: Phone): string[] {
  const actions: string[] = [];
  page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => {
      const { action } = JSON.parse(String(payload));
      if (action) actions.push(action.type);
    }),
  );
  return actions;
}

test("on a shared tablet no double tap shows a word or spends a hint", async ({ phone }) => {
  const tablet = await phone("Ann", TABLET);
  const actions = watchActions(tablet);
  await tablet.createTable();
  await tablet.addPlayerHere("Bob");
  await startGame(tablet);
  const cover = tablet.page.locator(".guard");
  const isCovered = async (name: string) => {
    await expect(cover).toContainText(`Pass to ${name}`);
    await expect(secrets(tablet)).toHaveCount(0);
  };

  await tablet.doubleTap(cover.getByRole("button", { name: "I am Ann" }).first());
  await isCovered("Ann");
  await tablet.holdToUncover("Ann");
  const secret = (await picker(tablet).textContent())!;
  await associate(tablet);

  await wordBox(tablet).fill("helicopter");
  await tablet.doubleTap(tablet.button("Answer"), cover);
  await isCovered("Ann");
  await tablet.uncover("Ann");
  await associate(tablet);

  await tablet.doubleTap(tablet.button("Idea"), cover);
  await isCovered("Ann");
  await tablet.uncover("Ann");
  await giveIdea(tablet);
  await answer(tablet, secret);

  await tablet.doubleTap(tablet.button("Go on"), cover);
  await isCovered("Bob");
  expect(actions.filter((type) => type.includes("hint"))).toEqual(["call_hint"]);
});

test("on a phone a double tap on Go on, or a slow second one, spends no hint", async ({ party, phone }) => {
  const [ann] = await party(["Ann"]);
  const bob = await phone("Bob");
  const actions = watchActions(bob);
  await bob.join(ann.code);
  await startGame(ann);
  await associate(ann);
  await answer(bob, await cardOf(ann));
  await ann.press("Go on");

  const { x, y, width, height } = (await bob.button("Go on").boundingBox())!;
  await bob.doubleTap(bob.button("Go on"), picker(bob));
  for (const share of [0.1, 0.4, 0.6, 0.9]) await bob.tapAt({ x: x + width * share, y: y + height / 2 });
  await associate(bob);
  expect(actions).not.toContain("call_hint");
});

test("Propose stays Propose, in its place, as the association arrives", async ({ party }) => {
  const [ann, bob] = await party(["Ann", "Bob", "Cat"]);
  await startGame(ann);
  await wordBox(bob).fill("helicopter");
  await expect(bob.button("Answer")).toBeDisabled();
  await wordBox(bob).press("Enter");
  const spot = await bob.aimAt(bob.button("Propose"));

  await associate(ann);
  await expect(bob.button("Answer")).toBeEnabled();
  await bob.tapAt(spot);
  await expect(ann.page.getByRole("list", { name: "Proposals" })).toContainText("helicopter");
  await expect(ann.page.locator(".board .answer")).toHaveCount(0);
});

test("a hint can be taken back for five seconds", async ({ party, phone }) => {
  const [ann] = await party(["Ann"]);
  const bob = await phone("Bob");
  await bob.page.clock.install({ time: 0 });
  await bob.join(ann.code);
  await startGame(ann);
  await associate(ann);
  await expect(bob.button("Pass")).toBeEnabled();
  await bob.page.clock.pauseAt((await bob.page.evaluate(() => Date.now())) + 5000);

  await bob.press("Idea");
  await ann.sees("Give a hint: Idea");
  await expect(ann.button("Take back the Idea")).toHaveCount(0);
  await bob.press("Take back the Idea");
  await isTold(ann, "Bob takes back the Idea. Nothing is spent.");
  await expect(ann.page.getByRole("img", { name: "Hints: 1 Idea, 1 Letter" })).toBeVisible();

  await bob.press("Letter");
  await expect(bob.button("Take back the Letter")).toBeVisible();
  await bob.page.clock.runFor(5000);
  await expect(bob.button("Take back the Letter")).toHaveCount(0);
});

test("a bare letter and another alphabet cost nothing, and a full stop is no mistake", async ({ party }) => {
  const [ann, bob] = await party(["Ann", "Bob"]);
  await startGame(ann);
  await expect(wordBox(ann)).toHaveAttribute("autocorrect", "off");
  await picker(ann)
    .getByText(/[^aio]/)
    .first()
    .click();
  await ann.press("Send");
  await expect(ann.page.getByRole("alert")).toHaveText("That is only a letter. Type the whole word.");
  await expect(associations(bob)).toHaveCount(0);

  await associate(ann);
  await wordBox(bob).fill("море");
  await bob.press("Answer");
  await expect(bob.page.getByRole("alert")).toHaveText("Use the alphabet of this game’s cards.");
  await answer(bob, `«${await cardOf(ann)}».`);
  await goOn([ann, bob]);
  await expect(bob.page.getByRole("img", { name: "5 gears", exact: true })).toBeVisible();
  await expect(bob.page.getByRole("img", { name: "1 of 9 routes passed" })).toBeVisible();
});

test("drafts outlast a demanded hint, a vote, a pause and the cover", async ({ party }) => {
  const [shared, bob] = await party(["Ann", "Bob"]);
  await shared.addPlayerHere("Cat");
  await startGame(shared);
  await shared.uncover("Ann");
  await wordBox(shared).fill("half a thought");
  await wordBox(bob).fill("helicop");
  const areKept = async () => {
    await shared.uncover("Ann");
    await expect(wordBox(shared)).toHaveValue("half a thought");
    await expect(wordBox(bob)).toHaveValue("helicop");
  };

  await shared.press(shared.words.hide);
  await areKept();

  await bob.press("Idea");
  await shared.uncover("Ann");
  await giveIdea(shared);
  await areKept();

  await bob.press("Foul");
  await bob.press("Ann broke the rules");
  await shared.sees("Did Ann break the rules?");
  await shared.page.getByRole("radio", { name: "Cat" }).check();
  await shared.press("No");
  await isTold(bob, "The vote has failed, so nothing changes.");
  await areKept();

  await shared.press("Table menu");
  await shared.press("Pause");
  await shared.press("Resume");
  await areKept();
});
