import { copyFileSync, readFileSync } from "node:fs";
import { texts } from "../../tools/texts/node";
import {
  answer,
  associate,
  cardOf,
  goOn,
  playToTheEnd,
  startGame,
  summary,
  useDeck,
  useStation,
  whoDecides,
  whoDrives,
} from "./support/brain-train";
import { expect } from "./support/fixtures";
import { cutOff, inspect, LOOKS } from "./support/inspect";
import { passTimeUntil, stopTime } from "./support/page-time";
import { tapIfShown, type Phone } from "./support/phone";
import { test } from "./support/slow-clocks";
import { aboutToWin } from "./support/totems";
import { WRONG_ANSWERS } from "./support/word-bank";

const { characters, reactions, refusals } = texts("shell", "en");

const WIDEST_WORDS = "ножницы шашлык шахматы мышонок джемпер машина шампунь лужайка журнал жемчуг шоколад мышца";

/** Bubbles come and go, so the page keeps a list of them. */
async function noteBubbles({ page }: Phone) {
  await page.evaluate(() => {
    const seen = new Set();
    const note = () => document.querySelectorAll(".gallery > li").forEach((bubble) => seen.add(bubble));
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
    const describe = (bubble) => [bubble.textContent, bubble.querySelector("[role=img]")?.ariaLabel].join(" ").trim();
    Object.assign(window, { bubbles: () => [...seen].map(describe) });
  });
  return () => page.evaluate("bubbles()");
}

async function react(phone: Phone, reaction: string) {
  await phone.press(phone.words.chat);
  await phone.press(reaction);
}

async function savePicture(phone: Phone, name: string) {
  const saving = phone.page.waitForEvent("download");
  await phone.press(texts("shell", phone.language).evening.savePicture);
  const file = await (await saving).path();
  const png = readFileSync(file);
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1080]);
  expect(png.length, "a blank picture packs much smaller").toBeGreaterThan(40_000);
  const folder = process.env.RAILHEAD_SCREENSHOTS;
  if (folder) copyFileSync(file, `${folder}/${phone.language}-${name}-picture.png`);
}

test("a player picks a free character, the TV shows it, and it comes to their next table", async ({
  party,
  television,
}) => {
  const [ann, bob] = await party(["Ann", "Bob"]);
  const tv = await television(ann.code);
  const { fox, frog } = characters.animals;
  await expect(bob.button(fox)).toBeDisabled();
  await ann.press(frog);
  await expect(bob.button(frog)).toBeDisabled();
  await expect(bob.button(fox)).toBeEnabled();
  const drawing = await ann.button(frog).locator("svg").innerHTML();
  await expect.poll(() => tv.page.locator(".platform-crowd .portrait").first().innerHTML()).toBe(drawing);

  await ann.createTable();
  await expect(ann.button(frog)).toHaveAttribute("aria-pressed", "true");
});

test("reactions reach the TV from a player and a watcher, but not from the driver", async ({
  party,
  phone,
  television,
}) => {
  const [ann, bob] = await party(["Ann", "Bob"]);
  await startGame(ann);
  await associate(ann);
  await react(bob, reactions.names.wow);
  await expect(bob.sheet).toContainText(refusals.no_screen);

  const tv = await television(ann.code);
  const bubbles = await noteBubbles(tv);
  await react(ann, reactions.names.think);
  await expect(ann.sheet).toContainText(refusals.must_stay_silent);
  await bob.press(reactions.names.laugh);
  await expect.poll(bubbles).toEqual(["Bob Ha-ha"]);

  const watcher = await phone("Granny", { viewport: { width: 320, height: 568 } });
  await watcher.open(ann.code);
  await watcher.press(watcher.words.justWatch);
  await watcher.press(reactions.names.heart);
  await expect.poll(bubbles).toEqual(["Bob Ha-ha", "Love it"]);
  await inspect(tv, "reactions");
  await inspect(watcher, "reactions");
});

test("a bot has a name and a face for its level, and remarks on a route only once it is over", async ({
  party,
  television,
}) => {
  const [ann] = await party(["Ann"]);
  await ann.press(ann.words.botLevels.easy);
  const tv = await television(ann.code);
  await expect(tv.page.locator(".platform-crowd > li").last()).toContainText(/Rusty.*Easy bot/);
  await expect(tv.page.locator(".platform-crowd .portrait")).toHaveCount(2);
  const bubbles = await noteBubbles(tv);
  const { steps } = texts("brain-train", "en");
  await ann.press(ann.words.start);
  await ann.press(steps.botFirst);
  for (const wrong of WRONG_ANSWERS.en) {
    expect(await bubbles()).toEqual([]);
    await answer(ann, wrong);
  }
  const sorry = Object.values(texts("shell", "en").remarks.easy.sorry).map((remark) => `Rusty${remark}`);
  await expect.poll(bubbles).toHaveLength(1);
  expect(sorry).toContain((await bubbles())[0]);
});

for (const { look, small, names } of LOOKS) {
  test(`the finale retells the game, takes a vote, keeps the tally and is saved: ${look.language}`, async ({
    party,
    television,
  }) => {
    const { finale, options } = texts("brain-train", look.language);
    const { evening } = texts("shell", look.language);
    const phones = await party([names[0], names[2]], small);
    const [ann, max] = phones;
    const tv = await television(ann.code, { ...look, viewport: { width: 1280, height: 720 } });
    await tv.page.clock.install();
    await tv.page.reload();
    await inspect(ann, "characters");
    // Russian has the longer texts and the wider letters, so it gets the full line, which fills the TV.
    if (look.language === "ru") await useDeck(ann, WIDEST_WORDS);
    else await useStation(ann, 'when = "scoring", condition = "each_hint_used", effect = "lose_gear"');
    await ann.choose(options.gears, "3");
    await startGame(ann);
    for (const wrong of WRONG_ANSWERS[look.language]) {
      await associate(ann);
      await answer(max, wrong);
    }
    await goOn(phones);
    await expect(summary(tv)).toBeVisible();
    await expect(tv.page.locator(".tally")).toHaveCount(0);
    await inspect(tv, "crashed");

    await ann.press(ann.words.playAgain);
    await ann.press(texts("brain-train", look.language).steps.volunteer);
    const secret = await cardOf(await whoDrives(phones));
    const clue = await associate(ann);
    await answer(await whoDecides(phones), secret);
    await goOn(phones);
    await stopTime(tv);
    const secrets = [secret, ...(await playToTheEnd(phones))];

    const retold = tv.page.locator(".retold");
    const isRetold = (word) => retold.locator(".retold-word").filter({ hasText: word }).isVisible();
    await passTimeUntil(tv, () => isRetold(secret));
    await expect(retold).toContainText(clue);
    await passTimeUntil(tv, () => isRetold(secrets[1]));
    await tv.page.clock.resume();
    await inspect(tv, "retelling");
    await tapIfShown(tv.button(finale.toAwards));
    await tv.sees(finale.awards.oneWord);
    await tv.sees(finale.voteOnPhones);

    for (const voter of phones) await voter.page.locator(".clue-vote button").first().click();
    const [said, word] = [clue, secret].map((text) => text.toUpperCase());
    for (const screen of [tv, ann]) await screen.sees(finale.citations.favourite({ said, secret: word, count: 2 }));
    await tv.sees(evening.title({ count: 2 }));
    await expect(tv.page.getByRole("img", { name: evening.wins({ count: 1 }) })).toHaveCount(2);
    expect(await cutOff(tv, ".award-card, .leg, .tally li, .achievements-earned")).toEqual([]);
    await inspect(tv, "awards");
    await inspect(max, "vote");

    await savePicture(max, "brain-train");
  });
}

test("Totems has the tally too, and its picture", async ({ rehearse, phone, television }) => {
  const table = await rehearse(["Ann", "Bob", "Maximilian Wolfsburg", "Zoe"]);
  const { evening } = texts("shell", "en");
  await table.playUntil((position) => position.table.history.length > 0 && aboutToWin(position));
  const { table: ended } = await table.step();
  const [ann, tv] = [await phone("Ann"), await television(table.code)];
  await ann.open(table.code);
  await ann.press(ann.words.justWatch);
  const wins = ended.history.filter(({ winners }) => winners.includes(0)).length;
  for (const screen of [ann, tv]) {
    const tally = screen.page.getByRole("region", { name: /^This evening/ });
    await expect(tally).toContainText(evening.title({ count: ended.older_games + ended.history.length }));
    if (ended.older_games === 0)
      await expect(tally.getByRole("listitem").filter({ hasText: "Ann" })).toHaveText(`Ann${wins}`);
  }
  expect(await cutOff(tv, ".tally li, .tt-moments, figure")).toEqual([]);
  await inspect(tv, "totems-tally");
  await tv.page
    .locator(".tt-moments p")
    .evaluateAll((all) => all.forEach((text) => text.append(" and so on".repeat(5))));
  expect(await cutOff(tv, ".tally li, .tt-moments, figure")).toEqual([]);
  await inspect(tv, "totems-long-moments");
  await savePicture(ann, "totems");
  await inspect(ann, "totems-tally");
});
