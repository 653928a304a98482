import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { stringify } from "smol-toml";
import { startGame } from "./support/brain-train";
import { expect, test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { Phone } from "./support/phone";
import { BINARY, ENVIRONMENT } from "./support/server";
import { create, download, isReady, play, printThroughBrowser, readPdf, share, upload } from "./support/workshop";

const SPACE = "rocket planet comet orbit galaxy meteor crater eclipse gravity nebula shuttle capsule".split(" ");

const wordsField = ({ page }: Phone) => page.getByLabel("Words", { exact: true });

async function saved(maker: Phone) {
  await maker.press("More");
  const file = await download(maker, "Save as a file");
  await maker.closeSheet();
  return file;
}

async function reopen(maker: Phone, button: string, file: { name: string; buffer: Buffer }): Promise<void> {
  await maker.open("#/workshop");
  await maker.press(button);
  await upload(maker, "Open a file", file);
}

test("Play carries a deck to a table that someone else hosts, and every lobby says when it is dropped", async ({
  phone,
  television,
}) => {
  const [ann, boris] = [await phone("Ann"), await phone("Борис", { language: "ru" })];
  await create(ann, "New deck", "Paste a list");
  await ann.page.getByLabel("Name").fill("Space");
  await wordsField(ann).fill(SPACE.join("\n"));
  await isReady(ann);
  await ann.press("Play");
  await expect(ann.page.getByLabel(ann.words.yourName)).toBeVisible();
  const tv = await television(ann.code);
  await tv.sees("Deck: Space");

  await boris.join(ann.code);
  await ann.giveName();
  await ann.sees("Deck: Space");
  await boris.sees("Колода: Space");
  await boris.page.getByRole("radio", { name: "Русский" }).first().click();
  await boris.sees("Язык сменился");
  for (const screen of [ann, tv]) await screen.sees(/The language changed, so the deck .*Space.* is no longer used/);
  await inspect(boris, "lobby-dropped-deck");
  await boris.press("Вернуть");
  await tv.sees("Deck: Space");
  await expect(tv.page.getByText("The language changed")).toHaveCount(0);
});

test("each editor follows another tab, so neither tab's edits are lost", async ({ phone }) => {
  const ann = await phone("Ann");
  const other = new Phone(await ann.page.context().newPage(), "Ann", "en", ann.url);
  for (const [button, start, name] of [
    ["New deck", "Paste a list", "Name"],
    ["New path card", "Start from nothing", "Name, English"],
    ["New board", "Start from nothing", "Name of the board, English"],
  ]) {
    await create(ann, button, start);
    await expect(ann.button("Undo")).toBeVisible();
    await other.page.goto(ann.page.url());
    if (button === "New board") for (const tab of [ann, other]) await tab.choose("Part of the board", "Theme");
    const [here, there] = [ann, other].map(({ page }) => page.getByLabel(name, { exact: true }));
    await there.fill("One");
    await expect(here).toHaveValue("One");
    await here.fill("One and two");
    await expect(there).toHaveValue("One and two");
  }
  await other.press("More");
  await other.press("Duplicate");
  await ann.open("#/workshop");
  await expect(ann.page.getByRole("link", { name: /One and two/ })).toHaveCount(4);
  await ann.sees("One and two (2)");
});

test("a list outlives a bad upload, and is saved with its mistakes and without the server", async ({ phone }) => {
  const ann = await phone("Ann");
  const list = [...SPACE, "ox", "ro5ket"].join("\n");
  await create(ann, "New deck", "Paste a list");
  await wordsField(ann).fill(list);
  const notAWorkbook = Buffer.from("PK\x03\x04word/document.xml");
  for (const buffer of [notAWorkbook, Buffer.alloc(0)]) {
    await upload(ann, "Upload text, CSV or xlsx", { name: "list.docx", buffer });
    await expect(ann.page.getByRole("alert")).toBeVisible();
    await ann.page.reload();
    await expect(wordsField(ann)).toHaveValue(list);
  }

  await upload(ann, "Upload text, CSV or xlsx", { name: "more.txt", buffer: Buffer.from(`${list}\nsun`) });
  await ann.sees("more.txt");
  await ann.page.reload();
  await isReady(ann);
  expect((await saved(ann)).buffer.toString()).toContain("capsule\nox\nro5ket\nsun\n");

  await ann.page.context().setOffline(true);
  await ann.press("Back to the typed list");
  const file = await saved(ann);
  await ann.page.context().setOffline(false);
  await reopen(ann, "New deck", file);
  await expect(wordsField(ann)).toHaveValue(list);
});

test("a board that the server will not read opens again from its file", async ({ phone }) => {
  const ann = await phone("Ann");
  await create(ann, "New board", "Start from nothing");
  await ann.choose("Part of the board", "Theme");
  const sides = ann.page.getByLabel("Name of the side, English");
  for (const side of [sides.first(), sides.last()]) await side.fill("Twins");
  const file = await saved(ann);
  const unmarked = { ...file, buffer: file.buffer.subarray(file.buffer.indexOf("\n") + 1) };
  for (const version of [file, unmarked]) {
    await reopen(ann, "New board", version);
    await ann.choose("Part of the board", "Theme");
    await ann.sees("The two sides need different English names.");
  }
});

test("a card of twenty stations prints alone, by the server or the browser, and its line reads on a phone", async ({
  phone,
  server,
}) => {
  const ann = await phone("Ann", { viewport: { width: 320, height: 568 } });
  const stations = Array.from({ length: 20 }, () => ({ when: "start", effect: "open_cell", number: 1 }));
  const card = {
    format: 1,
    kind: "brain-train-path",
    name: { en: "Night 🚂 line" },
    mode: "cooperative",
    side: "hard",
  };
  await reopen(ann, "New path card", { name: "night.toml", buffer: Buffer.from(stringify({ ...card, stations })) });
  await share(ann);
  await ann.closeSheet();
  await ann.press("Print");
  await ann.sees("2 pages on 1 sheet");
  await ann.sees(/will be left out.*🚂/);
  await inspect(ann, "print-parts");
  const pdf = (await download(ann, "Download the PDF")).buffer;
  expect(readPdf("pdfinfo", pdf)).toMatch(/Pages: +2\n/);
  expect(readPdf("pdftotext", pdf)).toContain("Night line");
  expect(readPdf("pdftotext", pdf)).not.toContain("Railhead");

  const path = ENVIRONMENT.PATH;
  ENVIRONMENT.PATH = "/none";
  await server.restart().finally(() => (ENVIRONMENT.PATH = path));
  await ann.page.getByRole("switch", { name: "Achievements" }).click();
  await ann.sees("4 pages on 2 sheets");
  const printed = await printThroughBrowser(ann);
  expect(readPdf("pdfinfo", printed)).toMatch(/Pages: +4\n[^]*Page size:.*\(A4\)/);
  expect(readPdf("pdftotext", printed)).toContain("Night line");
  expect(readPdf("pdftotext", printed)).not.toContain("Save ink");
  const fonts = readPdf("pdffonts", printed).match(/(?<=^[A-Z]{6}\+)\S+/gm);
  expect(fonts?.sort()).toEqual(["Nunito-Bold", "Nunito-Regular", "Podkova-ExtraBold"]);
  await ann.closeSheet();
  await expect(ann.page.locator(".staged-kit")).toHaveCount(0);

  await play(ann, "Night");
  await ann.addBots(1);
  await startGame(ann);
  const plates = ann.page.locator(".embankment .plate:not(.minor)");
  await expect(plates).toHaveCount(11);
  const boxes = await plates.evaluateAll((all) => all.map((plate) => plate.getBoundingClientRect().toJSON()));
  expect(boxes.filter((box, at) => at > 0 && box.left < boxes[at - 1].right)).toEqual([]);
});

test("the page that the command line writes prints one page to a side, at the paper's size", async ({ page }) => {
  const file = test.info().outputPath("kit.html");
  const flags = ["--lang", "ru", "--paper", "letter", "--parts", "cheat_sheets,pieces", "--out", file];
  execFileSync(BINARY, ["print", "totems", ...flags], { env: ENVIRONMENT, stdio: "ignore" });
  await page.goto(pathToFileURL(file).href);
  const printed = await page.pdf({ preferCSSPageSize: true });
  expect(readPdf("pdfinfo", printed)).toMatch(/Pages: +6\n[^]*Page size:.*\(letter\)/);
  expect(readPdf("pdffonts", printed)).toContain("Podkova-ExtraBold");
});
