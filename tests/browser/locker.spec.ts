import { texts } from "../../tools/texts/node";
import { expect, test } from "./support/fixtures";
import { inspect, LOOKS } from "./support/inspect";
import { create, DESKTOP, isReady, share } from "./support/workshop";

const WORDS = "rocket planet comet orbit galaxy meteor crater eclipse gravity nebula shuttle capsule";

test("a phrase brings a seat, a draft and the right to change it to a browser that has nothing", async ({
  phone,
  server,
}) => {
  const [old, fresh] = [await phone("Ann", DESKTOP), await phone("Аня", LOOKS[1].small)];
  const [en, ru] = [texts("locker", "en"), texts("locker", "ru")];
  await old.createTable();
  const table = old.code;
  await create(old, "New deck", "Paste a list");
  await old.page.getByLabel("Name").fill("Space");
  await old.page.getByLabel("Words", { exact: true }).fill(WORDS.replaceAll(" ", ", "));
  const code = await share(old);
  const draft = new URL(old.page.url()).hash;

  await old.open();
  await expect(old.page.getByText(texts("shell", "en").locker.reminder)).toBeVisible();
  await inspect(old, "phrase-reminder");
  await old.press(texts("shell", "en").locker.show);
  await expect(old.sheet.getByText(en.status.saved)).toBeVisible();
  const words = await old.sheet.getByRole("listitem").allTextContents();
  const link = await old.sheet.locator("input").inputValue();
  await inspect(old, "phrase");
  await old.press(en.noted);
  await expect(old.page.getByText(texts("shell", "en").locker.reminder)).toBeHidden();
  await server.restart();

  await fresh.open();
  await fresh.page.getByRole("link", { name: texts("shell", "ru").locker.title }).click();
  const field = fresh.page.getByLabel(ru.restore.label);
  await field.fill([...words.slice(1), words[0]].join(" "));
  await fresh.press(ru.restore.button);
  await expect(fresh.page.getByText(texts("shell", "ru").refusals.no_such_locker)).toBeVisible();
  await inspect(fresh, "restore");
  await field.fill(words.join(",  ").toUpperCase());
  await fresh.press(ru.restore.button);
  await fresh.page.locator(`a[href^="#/t/${table}"]`).click();
  await expect(fresh.button(fresh.words.start)).toBeVisible();
  await fresh.open("#/locker");
  await expect(fresh.page.getByText(ru.status.saved)).toBeVisible();
  await inspect(fresh, "locker");

  const third = await phone("Ann", DESKTOP);
  await third.page.goto(link);
  await expect(third.page.getByLabel(en.restore.label)).toHaveValue(words.join(" "));
  expect(third.page.url()).toBe(`${server.url}#/locker`);
  await third.press(en.restore.button);
  await expect(third.page.getByRole("heading", { name: "Railhead" })).toBeVisible();
  await old.open(draft);
  await third.open(draft);
  await third.page.getByLabel("Name").fill("Deep space");
  await isReady(third);
  expect(await share(third)).toBe(code);
  await third.press(texts("workshop", "en").update);
  const sharedName = async () => (await (await fetch(`${server.url}api/creations/${code}`)).json()).label.name;
  await expect.poll(sharedName).toBe("Deep space");

  await expect(async () => {
    await old.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expect(old.page.getByLabel("Name")).toHaveValue("Deep space", { timeout: 1000 });
  }).toPass();
});
