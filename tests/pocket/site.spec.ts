import { texts } from "../../tools/texts/node";
import { inspect } from "../browser/support/inspect";
import { wordsOf } from "../browser/support/totems";
import { alertOf, expect, gameName, members, newTab, playWithBots, pocketWords, test } from "./support/fixtures";

const isLexicon = (path: string) => path.includes(".lexicon");

test("Totems needs no lexicon; one that fails is named, and one that comes shows progress", async ({
  device,
  host,
}) => {
  // As a hotel's Wi-Fi answers.
  host.intercept = (path, file, response) => isLexicon(path) && response.end(Buffer.alloc(file.length, "Log in"));
  const ann = await device("Ann", { viewport: { width: 320, height: 568 } });
  await ann.open();
  await ann.sees(pocketWords(ann).offline.partial);
  await playWithBots(ann, "totems");
  await ann.press(wordsOf(ann).roll({ dice: 2 }));

  await ann.open();
  await playWithBots(ann, "brain-train");
  await expect(alertOf(ann, texts("shell", "en").refusals.lexicon_missing).first()).toBeVisible();

  let sendTheRest: () => void;
  host.intercept = (path, file, response) => {
    if (!isLexicon(path)) return false;
    const half = Math.ceil(file.length / 2);
    response.write(file.subarray(0, half));
    sendTheRest = () => response.end(file.subarray(half));
    return true;
  };
  await ann.press(ann.words.start);
  const progress = ann.page.getByRole("progressbar", { name: pocketWords(ann).loadingLexicon({ language: "en" }) });
  await expect(progress).toHaveJSProperty("value", 50);
  await inspect(ann, "pocket-progress");
  sendTheRest!();
  await ann.sees("The word on your card is a secret.");
  await expect(progress).toHaveCount(0);
});

test("an engine that cannot be fetched is named", async ({ device, host }) => {
  host.intercept = (path, _, response) => path.includes("engine.wasm") && response.writeHead(503).end();
  const ann = await device("Ann");
  await ann.open();
  await ann.sees(pocketWords(ann).instead.shell.refusals.server_unreachable);
  host.intercept = undefined;
  await ann.press(texts("shell", "en").page.tryAgain, ann.page.locator("main"));
  await ann.sees(pocketWords(ann).title);
});

test("the site can be installed, and an update waits for the table to be left", async ({ device, host }) => {
  const ann = await device("Ann");
  const t = pocketWords(ann);
  await ann.open();
  await ann.sees(t.offline.whole);
  const devTools = await ann.page.context().newCDPSession(ann.page);
  const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  await ann.createTable(gameName(ann, "totems"));
  await ann.addBots(1);
  const { code } = ann;

  host.intercept = (path, file, response) => {
    const text = String(file);
    if (path === "service-worker.js") return response.end(text.replace(/(index\.html",revision:")/, "$1new"));
    return path === "index.html" && response.end(text.replace("<body", '<body data-version="new"'));
  };
  const second = await newTab(ann);
  await second.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await second.sees(t.update.afterTables);
  await expect(second.button(t.update.apply)).toBeDisabled();
  await ann.addBots(1);
  await expect(ann.page.locator("body[data-version]")).toHaveCount(0);

  await ann.open("#/");
  host.stop();
  await second.press(t.update.apply);
  for (const { page } of [ann, second]) await expect(page.locator("body[data-version]")).toBeVisible();
  await second.sees(t.offline.whole);
  await ann.open(`#/t/${code}`);
  await expect(members(ann)).toHaveCount(3);
});

test("a name that only looks different is refused, as on a server", async ({ device }) => {
  const ann = await device("Ann");
  await ann.createTable();
  await ann.press(ann.words.addLocal);
  await ann.page.getByLabel(ann.words.theirName).fill("\u0410nn");
  await ann.press(ann.words.add);
  await expect(ann.sheet).toContainText(texts("shell", "en").refusals.name_taken);
});
