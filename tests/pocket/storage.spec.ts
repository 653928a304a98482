import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { texts } from "../../tools/texts/node";
import { inspect } from "../browser/support/inspect";
import type { Phone } from "../browser/support/phone";
import { wordsOf } from "../browser/support/totems";
import { alertOf, downloaded, expect, gameName, members, playWithBots, pocketWords, test } from "./support/fixtures";

const SMALL = { width: 320, height: 568 };
const WORDS = "дорога ракета корова собака молоко берёза машина погода работа ворона солома малина".split(" ");

/** Those letters as a Russian Windows saves them. */
const inWindows1251 = (text: string) =>
  Buffer.from([...text].map((letter) => ({ "\n": 10, ё: 0xb8 })[letter] ?? letter.charCodeAt(0) - 0x350));

async function limitStorage({ page, url }: Phone) {
  const devTools = await page.context().newCDPSession(page);
  return (quotaSize?: number) =>
    devTools.send("Storage.overrideQuotaForOrigin", { origin: new URL(url).origin, quotaSize });
}

test("full storage is named, shows no move that is not saved, and passes when there is room", async ({ device }) => {
  const ann = await device("Ann", { viewport: SMALL });
  const warning = alertOf(ann, pocketWords(ann).storage.full);
  const setQuota = await limitStorage(ann);
  await setQuota(1);
  await ann.open();
  await expect(warning).toBeVisible();
  await setQuota(undefined);
  await ann.press(ann.words.newTable, ann.page.getByRole("region", { name: gameName(ann, "totems") }));
  await ann.giveName();
  await expect(warning).toHaveCount(0);

  await setQuota(1);

  // Chromium goes on for a while by the room that it last saw.
  let saved = 0;
  await expect(async () => {
    saved = await members(ann).count();
    await ann.press(ann.words.botLevels.strong);
    await expect(alertOf(ann, pocketWords(ann).instead.shell.refusals.storage_failed)).toBeVisible({ timeout: 8000 });
  }).toPass();
  await expect(warning).toBeVisible();
  await expect(members(ann)).toHaveCount(saved);
  await inspect(ann, "pocket-full");

  await setQuota(undefined);
  await ann.addBots(1);
  await expect(warning).toHaveCount(0);
  await ann.page.reload();
  await expect(members(ann)).toHaveCount(saved + 1);
});

test("a browser that forbids storage says so, and still plays", async ({ device, playwright, launchOptions }, info) => {
  const profile = info.outputPath("profile");
  const blockSiteData = { profile: { default_content_setting_values: { cookies: 2 } } };
  mkdirSync(join(profile, "Default"), { recursive: true });
  writeFileSync(join(profile, "Default", "Preferences"), JSON.stringify(blockSiteData));
  const context = await playwright.chromium.launchPersistentContext(profile, {
    ...launchOptions,
    viewport: SMALL,
    locale: "ru",
  });

  const anya = await device("Аня", { context, language: "ru" });
  await anya.open();
  await expect(alertOf(anya, pocketWords(anya).storage.forbidden)).toBeVisible();
  await anya.sees(pocketWords(anya).offline.impossible);
  await anya.press(anya.words.gotIt);
  await playWithBots(anya, "totems");
  await anya.press(wordsOf(anya).roll({ dice: 2 }));
});

test("one file takes a table and a deck to another browser, which keeps its own", async ({ device }) => {
  const { backup } = texts("pocket", "en");
  const workshop = texts("workshop", "en");
  const ann = await device("Ann", { viewport: SMALL });
  await ann.page.addInitScript(() => {
    navigator.storage.persist = async () => true;
  });
  await ann.open("#/workshop");
  await ann.press("New deck");
  await expect(ann.button(workshop.printKit)).toHaveCount(0);
  const list = { name: "Dacha.txt", mimeType: "text/plain", buffer: inWindows1251(WORDS.join("\n")) };
  await ann.page.getByLabel(workshop.fromFile).setInputFiles(list);
  await ann.sees(workshop.ready);
  await expect(ann.button(workshop.share).or(ann.button(workshop.print))).toHaveCount(0);
  await ann.press(workshop.play);
  await ann.giveName();
  await ann.sees("Dacha");
  await ann.addPlayerHere("Bob");
  const { code } = ann;
  await ann.page.getByRole("link", { name: texts("shell", "en").page.home }).click();
  await ann.sees(pocketWords(ann).keptForGood);
  const file = await downloaded(ann, () => ann.press(backup.save));

  const zoe = await device("Zoe");
  await zoe.createTable(gameName(zoe, "totems"));
  const ownCode = zoe.code;
  await zoe.open();
  await zoe.page.getByLabel(backup.load).setInputFiles(list);
  await expect(alertOf(zoe, backup.wrongFile)).toBeVisible();
  await zoe.page.getByLabel(backup.load).setInputFiles(file);
  await expect(zoe.spoken).toContainText(backup.loaded);

  await zoe.page.locator(`a[href="#/t/${code}"]`).click();
  await expect(members(zoe)).toContainText(["Ann", "Bob"]);
  await zoe.press(zoe.words.start);
  await expect(zoe.button(zoe.words.start)).toHaveCount(0);
  await zoe.open(`#/t/${ownCode}`);
  await expect(members(zoe)).toContainText(["Zoe"]);
  await zoe.open("#/workshop");
  await zoe.page.getByRole("link", { name: "Dacha" }).click();
  await zoe.sees(workshop.ready);
});
