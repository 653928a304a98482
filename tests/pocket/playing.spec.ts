import { texts } from "../../tools/texts/node";
import { crash, playAmongBots, summary } from "../browser/support/brain-train";
import { inspect } from "../browser/support/inspect";
import { tapIfShown, type Phone } from "../browser/support/phone";
import { playToTheEnd, wordsOf } from "../browser/support/totems";
import { downloaded, expect, gameName, hurry, kill, newTab, openTv } from "./support/fixtures";
import { playWithBots, pocketWords, SINGLE_FILE, test } from "./support/fixtures";

const SMALL = { width: 320, height: 568 };

/** Where each pawn stands, and what the player is asked. */
async function position({ page }: Phone) {
  const pawns = await page.locator(".tt-pawn").evaluateAll((all) => all.map((pawn) => pawn.getAttribute("data-space")));
  return { pawns, question: await page.locator(".tt-controls button").allTextContents() };
}

/** Which tip is on show depends on the dice, and a killed tab may forget that it has shown one. */
async function skipTips({ page }: Phone) {
  const seen = ["roll", "turn", "fork", "centre", "home"].map((tip) => `totems.${tip}`);
  await page.evaluate((seen) => localStorage.setItem("railhead-pocket.tips", JSON.stringify(seen)), seen);
}

/** Downloads the game that has just ended, and the record. */
async function takeAway(phone: Phone) {
  const { record, replay } = texts("shell", phone.language);
  await phone.page.getByRole("link", { name: phone.words.replay, exact: true }).click();
  const game = await downloaded(phone, () => phone.page.getByRole("link", { name: replay.download }).click());
  await phone.open("#/record");
  return { game, record: await downloaded(phone, () => phone.press(record.saveFile)) };
}

async function bring(files: { game: string; record: string }, phone: Phone) {
  const { home, record, replay } = texts("shell", phone.language);
  await phone.page.getByLabel(record.loadFile).setInputFiles(files.record);
  await expect(phone.spoken).toContainText(record.added({ count: 1 }));
  await phone.open("#/");
  await phone.page.getByLabel(home.openFile).setInputFiles(files.game);
  await expect(phone.button(replay.next)).toBeVisible();
}

test("after one visit, Totems is played to the end with no network, across a killed tab", async ({ device, host }) => {
  const visit = await device("Ann", { viewport: SMALL });
  await visit.open();
  await skipTips(visit);
  await visit.sees(pocketWords(visit).offline.whole);
  host.stop();
  await visit.page.context().setOffline(true);
  await visit.page.close();

  const ann = await newTab(visit);
  await ann.createTable(gameName(ann, "totems"));
  await ann.addBots(1);
  await expect(ann.page.locator(".qr").or(ann.button(ann.words.invite))).toHaveCount(0);
  await inspect(ann, "pocket-lobby");
  await hurry(ann, 30);
  await ann.press(ann.words.start);
  const roll = ann.button(wordsOf(ann).roll({ dice: 2 }));
  const start = await roll.waitFor().then(() => position(ann));
  for (let rolls = 0; rolls < 3; rolls += 1) {
    await roll.click();
    await expect(async () => {
      await tapIfShown(ann.page.locator(".tt-controls .tt-choice"));
      // The button that was just pressed stays, busy, until the engine replies.
      await expect(roll).toHaveAttribute("aria-busy", "false", { timeout: 300 });
    }).toPass();
  }
  const before = await position(ann);
  expect(before.pawns).not.toEqual(start.pawns);
  const { code } = ann;
  await kill(ann);

  const back = await newTab(visit);
  await back.page.locator(`a[href="#/t/${code}"]`).click();
  await expect.poll(() => position(back)).toEqual(before);
  await hurry(back, 30);
  await playToTheEnd([back]);
  await back.page.getByRole("link", { name: back.words.replay }).click();
  await expect(back.button(texts("shell", "en").replay.next)).toBeVisible();

  await back.open();
  await playWithBots(back, "brain-train");
  await back.sees("The word on your card is a secret.");
});

test("from disk, Brain Train is played to the end in Russian, with a second window as the TV", async ({
  device,
  server,
}) => {
  test.slow();
  const anya = await device("Аня", { language: "ru", url: SINGLE_FILE, offline: true, viewport: SMALL });
  await anya.open();
  await anya.press(pocketWords(anya).licences);
  await anya.sheet.getByText("lexicons.txt", { exact: true }).click();
  await expect(anya.sheet.locator("details[open]")).toContainText("GPL");
  await anya.closeSheet();
  await anya.page.getByRole("heading", { name: pocketWords(anya).title }).scrollIntoViewIfNeeded();
  await inspect(anya, "pocket-card");

  await playWithBots(anya, "brain-train");
  await anya.press(anya.words.menu);
  const tv = await openTv(anya);
  await anya.closeSheet();
  await hurry(anya, 10);
  await anya.press(texts("brain-train", "ru").steps.volunteer);
  await playAmongBots(anya);
  await expect(summary(tv)).toBeVisible();

  await tv.page.close();

  await test.step("saved games and records move both ways with a server", async () => {
    const [ann, bob] = await Promise.all(["Ann", "Bob"].map((name) => device(name, { url: server.url })));
    await ann.createTable();
    await bob.join(ann.code);
    await crash([ann, bob]);
    const [fromServer, fromPocket] = await Promise.all([takeAway(ann), takeAway(anya)]);
    await Promise.all([bring(fromServer, anya), bring(fromPocket, ann)]);
  });
});
