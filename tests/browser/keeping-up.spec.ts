import { Pieces } from "../../web/src/protocol/pieces";
import { answer, associate, giveIdea, giveLetter, startGame } from "./support/brain-train";
import { expect, test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import type { Phone } from "./support/phone";

const sheets = (phone: Phone) => phone.page.locator("dialog[open]");

test("Back closes one sheet at a time, and leaves the table only when none is open", async ({ party }) => {
  const [ann] = await party(["Ann", "Bob"]);
  const table = ann.page.url();
  await startGame(ann);
  await ann.manage("Bob");
  for (const left of [1, 0]) {
    await ann.page.goBack();
    await expect(sheets(ann)).toHaveCount(left);
    expect(ann.page.url()).toBe(table);
  }

  await ann.press(ann.words.chat);
  await ann.closeSheet();
  await ann.page.reload();
  await ann.press(ann.words.menu);
  await ann.closeSheet();
  await ann.page.goBack();
  await expect(ann.page).toHaveURL(ann.url);
});

test("a chat line keeps its order around a right-to-left name, and a draft outlasts the sheet", async ({ party }) => {
  const [ann, sara] = await party(["Ann", "שרה"]);
  await sara.press(sara.words.chat);
  await sara.page.getByLabel(sara.words.message).fill("12 points");
  await sara.closeSheet();
  await sara.press(sara.words.chat);
  await sara.press(sara.words.send);
  await expect(sara.page.getByLabel(sara.words.message)).toHaveValue("");
  await sara.closeSheet();

  await ann.press(ann.words.chatUnread({ count: 1 }));
  const [name, digits] = await ann.page.locator(".chat-line").evaluate((line) => {
    const range = new Range();
    const said = line.lastChild as Text;
    range.setStart(said, said.data.indexOf("12"));
    range.setEnd(said, said.data.indexOf("12") + 2);
    return [line.querySelector("b")!.getBoundingClientRect().left, range.getBoundingClientRect().left];
  });
  expect(name).toBeLessThan(digits);
  await ann.closeSheet();
  await startGame(ann);
  await associate(ann);
  await answer(sara, "helicopter");
  await expect(ann.spoken).toContainText("\u2068שרה\u2069 answers");
});

test("the log holds the game so far on a phone and the TV, live and after a reload", async ({ party, television }) => {
  const [ann, bob] = await party(["Ann", "Bob"], { viewport: { width: 320, height: 568 } });
  await startGame(ann);
  const clue = (await associate(ann)).toUpperCase();
  const tv = await television(ann.code);
  await ann.page.reload();
  for (const reader of [ann, tv]) {
    await reader.press("Game log");
    await expect(reader.sheet).toContainText(clue);
  }
  await answer(bob, "helicopter");
  for (const reader of [ann, tv]) {
    await expect(reader.page.locator(".game-log").getByText("Bob answers HELICOPTER")).toHaveCount(1);
    await inspect(reader, "log");
  }

  await ann.closeSheet();
  await ann.press(ann.words.menu);
  await ann.press(ann.words.pause);
  await expect(tv.sheet).toContainText("The log is covered");
  await expect(tv.page.locator(".game-log")).not.toContainText(clue);
});

test("a line of commentary waits until the one before has been read, in a box that keeps its size", async ({
  party,
  phone,
}) => {
  const [ann, bob] = await party(["Ann", "Bob"]);
  const eve = await phone("Eve", { viewport: { width: 320, height: 568 } });
  await eve.page.clock.install({ time: 0 });
  await eve.open(ann.code);
  await eve.press(eve.words.justWatch);
  await startGame(ann);
  await eve.page.clock.pauseAt(600_000);

  const box = eve.page.locator(".commentary");
  await associate(ann);
  await bob.press("Idea");
  await expect(box.locator("li").first()).toBeVisible();
  const first = await box.locator("li").first().textContent();
  const { height } = (await box.boundingBox())!;
  await giveIdea(ann);
  await bob.page.getByRole("button", { name: /Letter$/ }).click();
  await giveLetter(ann);
  await expect(box.locator(".waiting")).not.toHaveCount(0);
  await eve.page.clock.runFor(2400);
  await expect(box.locator("li").first()).toHaveText(first!);
  expect((await box.boundingBox())!.height).toBe(height);

  await eve.page.clock.runFor(60_000);
  await expect(box.locator(".waiting")).toHaveCount(0);
  await expect(box.locator("li").last()).toBeVisible();
});

test("a turn that comes in a background tab is told by the title, a sound and a vibration", async ({ party }) => {
  const [ann, bob] = await party(["Ann", "Bob"]);
  await startGame(ann);
  const signals: string[] = [];
  await bob.page.exposeFunction("signal", (kind: string) => signals.push(kind));
  await bob.page.evaluate(() => {
    const { signal } = window as unknown as { signal(kind: string): boolean };
    navigator.vibrate = () => signal("vibration");
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => signal("sound");
  });
  const setHidden = (value: boolean) =>
    bob.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);

  const title = await bob.page.title();
  await setHidden(true);
  await expect(bob.page).toHaveTitle(title);
  expect(signals).toEqual([]);
  await associate(ann);
  await expect(bob.page).toHaveTitle(/^● Your turn/);
  await expect.poll(() => [...new Set(signals)].sort()).toEqual(["sound", "vibration"]);
  await setHidden(false);
  await expect(bob.page).toHaveTitle(title);
});

test("a game's screen that throws leaves the menu in reach, and returns with the next step", async ({
  party,
  phone,
}) => {
  const [ann] = await party(["Ann"]);
  const bob = await phone("Bob");
  let spoiling = true;
  await bob.page.routeWebSocket(/\/ws$/, (page) => {
    const pieces = new Pieces();
    page.connectToServer().onMessage((frame) => {
      const text = pieces.add(frame);
      if (text === null) return;
      const message = JSON.parse(text);
      if (spoiling && message.view) message.view.teams = null;
      page.send(JSON.stringify(message));
    });
  });
  // The fixture fails a test whose page reports a fault, and this one is meant.
  await bob.page.addInitScript(() => (console.error = () => undefined));
  await bob.join(ann.code);
  await startGame(ann);
  await bob.sees(bob.words.notDrawn);
  await expect(bob.button(bob.words.menu)).toBeVisible();

  spoiling = false;
  await associate(ann);
  await expect(bob.page.getByRole("textbox")).toBeVisible();
});
