import type { Phone } from "../browser/support/phone";
import { expect, gameName, kill, members, newTab, openTv, SINGLE_FILE, test } from "./support/fixtures";

const crowd = (tv: Phone) => tv.page.locator(".platform-crowd > li");

for (const [where, url] of [
  ["on a site", undefined],
  ["from disk", SINGLE_FILE],
]) {
  test(`${where}, the TV's window takes the engine over when the first tab is killed`, async ({ device }) => {
    const ann = await device("Ann", { url });
    await ann.createTable(gameName(ann, "totems"));
    const { code } = ann;
    const tv = await newTab(ann, `#/tv/${code}`);
    await ann.addBots(1);
    await expect(crowd(tv)).toHaveCount(2);
    expect(tv.page.workers()).toHaveLength(0);

    await kill(ann);
    const back = await newTab(tv, `#/t/${code}`);
    await expect(members(back)).toHaveCount(2);
    await back.addBots(1);
    await expect(crowd(tv)).toHaveCount(3);
    expect([tv, back].map(({ page }) => page.workers().length)).toEqual([1, 0]);

    await kill(back);
    await expect(crowd(tv).first()).toContainText(tv.words.offline);
  });
}

test("a frozen tab loses the engine to a live one, and follows it on waking", async ({ device }) => {
  const ann = await device("Ann");
  await ann.createTable(gameName(ann, "totems"));
  const route = `#/t/${ann.code}`;
  const devTools = await ann.page.context().newCDPSession(ann.page);
  await devTools.send("Debugger.enable");
  await devTools.send("Debugger.pause");

  const second = await newTab(ann, route);
  await expect(members(second)).toHaveCount(1);
  await second.addBots(2);
  await devTools.send("Debugger.resume");
  await expect(members(ann)).toHaveCount(3);
  await expect.poll(() => ann.page.workers().length).toBe(0);
});

test("with no Web Locks, as over plain HTTP, the tabs still share one engine", async ({ device }) => {
  const ann = await device("Ann");
  await ann.page.context().addInitScript("delete Navigator.prototype.locks");
  await ann.createTable(gameName(ann, "totems"));
  const { code } = ann;
  const tv = await openTv(ann);
  await ann.addBots(1);
  await expect(crowd(tv)).toHaveCount(2);
  await ann.page.close();
  await expect(members(await newTab(tv, `#/t/${code}`))).toHaveCount(2);
});

test("two engines that cannot hear each other still cannot fork a table", async ({ device }) => {
  const ann = await device("Ann");
  await ann.page
    .context()
    .addInitScript("delete Navigator.prototype.locks; BroadcastChannel.prototype.postMessage = () => {}");
  await ann.createTable(gameName(ann, "totems"));
  const second = await newTab(ann, `#/t/${ann.code}`);
  await expect(members(second)).toHaveCount(1);
  await second.addPlayerHere("Bob");
  expect([ann, second].map(({ page }) => page.workers().length)).toEqual([1, 1]);
  await expect(members(ann)).toHaveCount(1);

  await ann.press(ann.words.botLevels.strong);
  await expect(members(ann)).toContainText(["Ann", "Bob", "Dr Piston"]);
  await ann.page.close();
  await second.page.reload();
  await expect(members(second)).toContainText(["Ann", "Bob", "Dr Piston"]);
});
