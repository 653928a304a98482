// A whole game of each kind on a phone's screens, in the two engines that the other browser tests do not run.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { texts } from "../../tools/texts/node";
import type { BrainTrainSeatView } from "../../web/src/generated/protocol";
import { Server } from "../browser/support/server";
import { wordsBeginningWith, WRONG_ANSWERS } from "../browser/support/word-bank";
import { Client } from "../system/support/client";
import type { Browser } from "./support/browser";
import { startFirefox } from "./support/firefox";
import { Handset } from "./support/handset";
import { startWebKit } from "./support/webkit";

const { home, table, ui } = texts("shell", "en");
const train = texts("brain-train", "en");

let server: Server;
beforeAll(async () => void (server = await Server.start()));
afterAll(() => server.dispose());

/** Makes a table from the game's box on the front page, and resolves to its code. */
async function host(phone: Handset, game: string): Promise<string> {
  await phone.open(server.url);
  await phone.waitFor(`[aria-label="${game}"]`);
  await phone.inspect("front");
  await phone.tap(`[aria-label="${game}"] button`, home.newTable);
  await phone.enter("[autocomplete=nickname]", "Ann");
  await phone.waitFor(`[aria-label="${table.menu}"]`);
  return /\d{6}/.exec(await phone.run(() => location.hash))![0];
}

/** Waits until the client's one seat may take the action, and takes it. */
async function act(client: Client, action: { type: string }): Promise<void> {
  const held = () => Object.entries(client.state.seats ?? {})[0] as [string, BrainTrainSeatView] | undefined;
  await client.until(() => held()?.[1].can.some((type) => type === action.type));
  await client.do("act", { seat: Number(held()![0]), prompt: client.state.prompt, action });
}

/** Tries words from the bank until the referee lets one through. */
async function associate(phone: Handset): Promise<void> {
  const letters = `[aria-label="${train.steps.yourLetters}"] button:enabled`;
  await phone.waitFor(letters);
  const before = (await phone.textsOf(".association")).length;
  const written = async () => (await phone.textsOf(".association")).length > before;
  for (const word of (await phone.textsOf(letters)).flatMap(wordsBeginningWith)) {
    await phone.enter(".word-input", word);
    await expect.poll(async () => (await written()) || phone.has(".objection")).toBe(true);
    if (await written()) return;
  }
  throw new Error("No word in the bank suits the card");
}

describe.each([
  { name: "firefox", start: startFirefox },
  { name: "webkit", start: startWebKit },
])("$name", ({ name, start }) => {
  let folder: string;
  let browser: Browser | undefined;
  let phone: Handset;

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "railhead-browser-"));
    browser = await start(folder);
    phone = new Handset(browser, name);
  });

  afterAll(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  });

  test("a phone plays Totems against a bot to the end", async () => {
    // The button with only an icon takes a turn card back, which would bring the same choice round for ever.
    const choices = ".tt-controls button:enabled:not(.quiet, .icon-only)";
    await host(phone, texts("totems", "en").name);
    await phone.press(table.botLevels.strong);
    await phone.inspect("totems-lobby");
    await phone.press(table.start);
    await phone.waitFor(".tt-drawing svg");
    await phone.waitFor(choices);
    await phone.inspect("totems-start");

    for (let taps = 0; !(await phone.has(".tt-summary"));) {
      if ((await phone.tapIfShown(choices)) && ++taps === 9) await phone.inspect("totems-play");
    }
    await phone.inspect("totems-summary");
  });

  test("a phone drives in Brain Train until the train crashes", async () => {
    const guesser = await Client.open(server.url, await host(phone, train.box.name));
    await guesser.join("Bob");
    await expect.poll(() => phone.textsOf("main")).toEqual([expect.stringContaining("Bob")]);
    await phone.tap("fieldset label", "3");
    await phone.inspect("train-lobby");
    await expect.poll(() => guesser.state.table.options).toHaveProperty("gears", 3);
    await phone.press(table.start);
    await phone.press(train.steps.volunteer);
    await phone.waitFor(".ticket-word");
    await phone.inspect("train-card");

    for (const word of WRONG_ANSWERS.en) {
      await associate(phone);
      const answer = { type: "answer", word, anyway: true };
      await act(guesser, answer);
    }
    await phone.tap("button", table.menu);
    await phone.waitFor("dialog[open]");
    await phone.inspect("menu");
    await phone.tap("dialog[open] button", ui.close);
    await phone.inspect("train-route");

    const journey = `[aria-label="${train.board.journey}"]`;
    if (guesser.state.table.stage === "playing") void act(guesser, { type: "go_on" }).catch(() => undefined);
    while (!(await phone.has(journey))) await phone.tapIfShown("button:enabled", train.steps.goOn);
    await phone.inspect("train-summary");
    expect(guesser.state.table.history).toHaveLength(1);
    guesser.close();
  });
});
