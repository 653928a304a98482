import { readdirSync } from "node:fs";
import { expect, test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import type { Phone } from "./support/phone";
import { create, DESKTOP, download, faults, figure, isReady, play, simulate, upload } from "./support/workshop";

type Point = [x: number, y: number];

const map = (maker: Phone) => maker.page.getByRole("application");
const selected = (maker: Phone) => maker.page.getByLabel("Selected");

/** Where a point of the board is on the screen. */
function onScreen(maker: Phone, at: Point): Promise<Point> {
  return map(maker)
    .locator("> svg")
    .evaluate((svg: SVGSVGElement, [x, y]) => {
      const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()!);
      return [point.x, point.y];
    }, at);
}

async function drag(maker: Phone, from: Point, to: Point): Promise<void> {
  const { mouse } = maker.page;
  await mouse.move(...(await onScreen(maker, from)));
  await mouse.down();
  await mouse.move(...(await onScreen(maker, to)), { steps: 3 });
  await mouse.up();
}

test("a board is edited, cured of a fault, simulated, printed and played", async ({ phone }) => {
  const ann = await phone("Ann", DESKTOP);
  const click = async (at: Point) => ann.page.mouse.click(...(await onScreen(ann, at)));
  await create(ann, "New board", "The Frontier");
  await ann.choose("Part of the board", "Balance");
  await simulate(ann);

  await ann.choose("Part of the board", "Map");
  await click([936, 1790]);
  await ann.press("Unlink from r1-4");
  await expect(faults(ann)).toHaveText(["Space r1-3 is a dead end."]);
  await expect(ann.page.locator(".tt-fault-ring")).toHaveCount(1);
  await expect(ann.button("Play")).toBeDisabled();
  await inspect(ann, "board-fault");
  await ann.press("Undo");
  await isReady(ann);
  await ann.page.keyboard.press("Control+Shift+Z");
  await expect(faults(ann)).toHaveCount(1);

  await ann.choose("Tool", "Draw");
  await click([1020, 1860]);
  await expect(faults(ann)).toContainText(["Space 1 is a dead end."]);
  await ann.choose("Tool", "Link");
  await click([1010, 1744]);
  await isReady(ann);
  await ann.choose("Tool", "Select");
  await drag(ann, [1020, 1860], [1020, 1830]);
  await ann.press("Trap");

  await ann.choose("Part of the board", "Cards");
  await ann.page.getByRole("button", { name: /A jackrabbit/ }).click();
  await ann.sheet.getByLabel("What happened, English").fill("A <i>llama</i> gives you a lift.");
  await ann.press("Done");
  await inspect(ann, "board-cards");
  await ann.page.getByRole("button", { name: /llama/ }).click();
  await ann.press("Picture: Rabbit");
  await inspect(ann, "board-gallery");
  await ann.press("Horse");
  await ann.press("Done");
  await ann.choose("Part of the board", "Theme");
  await ann.page.getByLabel("Name of the board, English").fill("Llama trail");
  await ann.page.getByLabel("Name of the side, English").first().fill("Herders");
  await inspect(ann, "board-theme");

  await ann.page.reload();
  await selected(ann).selectOption("1 · Trap");
  await ann.page.getByText("Exact position").click();
  expect(Number(await ann.page.getByLabel("From the top").inputValue())).toBeCloseTo(1830, -1);
  await ann.choose("Part of the board", "Balance");
  await simulate(ann);
  await expect(figure(ann, "Herders")).toHaveText([/%/, /%/]);
  await expect(ann.page.getByRole("img", { name: "Heat map" })).toHaveCount(2);
  await inspect(ann, "board-balance");

  await ann.press("Print");
  await ann.choose("Paper", "Letter");
  await inspect(ann, "print");
  const order = ann.page.waitForRequest(/api\/print.*parts=/);
  const kit = await download(ann, "Download the PDF");
  expect((await order).url()).toMatch(/paper=letter&content=\w{8}$/);
  expect([kit.name, kit.buffer.toString("latin1", 0, 5)]).toEqual(["Llama-trail-en-letter.pdf", "%PDF-"]);
  await ann.closeSheet();

  await play(ann, "Llama trail");
  await ann.addBots(1);
  await ann.sees("Herders");
  await ann.press("Start the game");
  await expect(ann.page.getByRole("img", { name: "The board: Llama trail." })).toBeVisible();
  await ann.page.locator(".tt-controls").getByRole("button", { name: /^Roll/ }).click();
  await expect(ann.spoken).toContainText(/Ann rolls \d and \d\./);
});

test("a sound board is drawn from nothing with a finger, and a turntable placed by keyboard", async ({ phone }) => {
  const ann = await phone("Ann", { hasTouch: true });
  async function tap(at: Point) {
    await map(ann).scrollIntoViewIfNeeded();
    await ann.page.touchscreen.tap(...(await onScreen(ann, at)));
  }
  await create(ann, "New board", "Start from nothing");
  await expect(faults(ann)).toHaveCount(6);
  for (const [stop, kind] of ["Piece", "Piece", "Piece", "Piece", "Centre"].entries()) {
    await tap([500 + 330 * stop, 500]);
    await ann.press(kind);
  }
  await ann.choose("Tool", "Link");
  await tap([600, 1360]);
  await isReady(ann);

  await ann.press("Add a turntable");
  await expect(faults(ann)).toHaveCount(4);
  await inspect(ann, "board-turntable");
  await map(ann).press("Shift+ArrowLeft");
  await ann.page.getByText("Exact position").click();
  await expect(ann.page.getByLabel("From the left")).toHaveValue("1192");
  await map(ann).press("Delete");
  await isReady(ann);
});

test("a board opens with its side files, and comes back the same from its one exported file", async ({ phone }) => {
  const ann = await phone("Ann");
  const folder = "content/totems/forest";
  const files = readdirSync(folder).map((name) => `${folder}/${name}`);
  async function exported() {
    await isReady(ann);
    await ann.press("More");
    return download(ann, "Save as a file");
  }
  await ann.open("#/workshop");
  await ann.press("New board");
  await ann.page.getByLabel("Open a file").setInputFiles(`${folder}/board.toml`);
  await expect(ann.page.getByRole("alert")).toContainText("Pick the board and its other files together.");
  await upload(ann, "Open a file", { name: "odd.toml", buffer: Buffer.from('format = 1\nkind = "totems-board"\n') });
  await expect(ann.page.getByRole("alert")).toContainText(
    /^The file has a mistake.* The required entry “\w+” is missing\.$/,
  );
  await ann.page.getByLabel("Open a file").setInputFiles(files);
  const first = await exported();
  expect(first.buffer.toString()).toContain("Beavers");

  await ann.open("#/workshop");
  await ann.press("New board");
  await upload(ann, "Open a file", first);
  expect((await exported()).buffer.toString()).toBe(first.buffer.toString());
});
