import { expect, test, TV_SCREEN } from "./support/fixtures";
import type { Phone } from "./support/phone";
import {
  aboutToWin,
  atAFork,
  board,
  cards,
  chart,
  eventsHeardBy,
  pawn,
  routes,
  slowClocks,
  toDiscard,
  toRoll,
  toRollForHome,
  toTurnRival,
  turnTable,
  walkOn,
  withChanceCard,
  wordsOf,
} from "./support/totems";

const world = async (phone: Phone) => (await phone.page.locator(".tt-world").boundingBox())!;

test("the spaces within reach light up and say what awaits, and one tap on the board moves", async ({
  rehearse,
  phone,
}) => {
  const table = await rehearse(["Ann", "Bob"]);
  const { view } = await table.playUntil(atAFork);
  const ann = await phone("Ann", { hasTouch: true });
  await table.handOver(ann, 0);

  const lit = ann.page.locator(".tt-destination");
  const moves = view.moves!;
  await expect(lit).toContainText(
    moves.map(({ ends_on, risk }) => (risk && ends_on === "plain" ? "On a turntable" : wordsOf(ann).awaits[ends_on])),
  );
  for (const space of await lit.all()) await expect(space).toBeInViewport({ ratio: 0.9 });
  await lit.last().tap();
  await expect(ann.spoken).toContainText("Ann walks");
  expect(eventsHeardBy(ann)).toContainEqual({ type: "moved", seat: 0, path: moves.at(-1)!.path });
});

test("on a phone the board pans, zooms by button, wheel, pinch and key, and returns to the action", async ({
  rehearse,
  phone,
}) => {
  const table = await rehearse(["Ann", "Bob"]);
  await table.playUntil((position) => toRoll(position) && position.view.pawns[0].pieces === 2);
  const ann = await phone("Ann", { hasTouch: true });
  await table.handOver(ann, 0);
  const { mouse } = ann.page;
  const frame = (await board(ann).boundingBox())!;
  const [x, y] = [frame.x + frame.width / 2, frame.y + frame.height / 2];
  const following = await world(ann);
  await expect(pawn(ann, 0)).toBeInViewport();

  await ann.press("Show the whole board");
  await expect.poll(() => world(ann)).toMatchObject({ x: frame.x, width: frame.width });

  const touch = await ann.page.context().newCDPSession(ann.page);
  const fingers = (spread: number) => [-spread, spread].map((offset, id) => ({ id, x: x + offset, y }));
  async function pinch() {
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(40) });
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(60) });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  await mouse.move(x, y);
  for (const zoomIn of [pinch, () => mouse.wheel(0, -120), () => board(ann).press("+"), () => ann.press("Zoom in")]) {
    const { width } = await world(ann);
    await zoomIn();
    await expect.poll(async () => (await world(ann)).width).toBeGreaterThan(width * 1.2);
  }

  const before = await world(ann);
  await mouse.move(x, y);
  await mouse.down();
  await mouse.move(x + 60, y + 40, { steps: 2 });
  await mouse.up();
  await expect.poll(() => world(ann)).toMatchObject({ x: before.x + 60, y: before.y + 40 });

  await ann.press("Follow the play");
  await expect.poll(() => world(ann)).toEqual(following);
  await ann.press("Show the whole board");
  await ann.press("Roll the dice");
  await expect(ann.button("Show the whole board")).toBeVisible();
});

test("the cheat sheet is one tap away and marks the present step", async ({ rehearse, phone }) => {
  const table = await rehearse(["Ann", "Bob"]);
  const ann = await phone("Ann");
  const moments = [
    [toRoll, "Roll two dice", "Pass points 1, 2, 3 and 4"],
    [toTurnRival({ freeze: false }), "play a card to turn a table", /./],
    [toDiscard, "Do what your space says.", /./],
    [toRollForHome, "Roll two dice", "Be the first back at Start."],
  ] as const;
  for (const [position, step, leg] of moments) {
    await table.playUntil(position);
    await table.handOver(ann, 0);
    await ann.press("Cheat sheet");
    await expect(ann.sheet.locator("[aria-current=step]")).toContainText([step, leg]);
    await ann.closeSheet();
  }
});

test("on the TV, untouched, the table turns, the pawn walks space by space, and the race ends in a chart", async ({
  server,
  rehearse,
  phone,
  television,
}) => {
  await slowClocks(server);
  const table = await rehearse(["Ann", "Bob"]);
  await table.playUntil(toTurnRival({ freeze: false }));
  const [ann, bob] = [await phone("Ann"), await phone("Bob")];
  const tv = await television(table.code, { reducedMotion: "no-preference" });
  await table.handOver(ann, 0);
  await table.handOver(bob, 1);
  const drawing = tv.page.locator(".tt-drawing");
  await expect(drawing).toBeInViewport({ ratio: 0.99 });
  await expect(cards(tv)).toHaveCount(0);
  expect(await tv.page.evaluate(() => document.documentElement.scrollHeight)).toBe(TV_SCREEN.height);

  const seen = await tv.page.evaluateHandle(() => {
    const seen = { banners: [] as string[], animated: [] as string[], stoodOn: [] as number[] };
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...how) {
      seen.animated.push(this.id);
      return animate.apply(this, how);
    };
    const walker = document.querySelector<HTMLElement>(".tt-pawn")!;
    const watcher = new MutationObserver(() => seen.stoodOn.push(Number(walker.dataset.space)));
    watcher.observe(walker, { attributeFilter: ["data-space"] });
    const noteBanner = () => seen.banners.push(document.querySelector(".tt-banner")?.textContent ?? "");
    new MutationObserver(noteBanner).observe(document.querySelector(".tt-tabletop")!, { childList: true });
    return seen;
  });
  await turnTable(ann);
  await expect(drawing).not.toBeInViewport({ ratio: 0.8 });
  await bob.press("Let it turn");
  await expect
    .poll(() => seen.jsonValue())
    .toHaveProperty("animated", expect.arrayContaining([expect.stringMatching(/^turntable-\d$/)]));

  await ann.press("Roll one die");
  await walkOn(ann);
  const { path } = eventsHeardBy(ann).find(({ type }) => type === "moved");
  await expect.poll(async () => (await seen.jsonValue()).stoodOn.slice(0, path.length)).toEqual(path);
  expect((await seen.jsonValue()).banners.join()).toMatch(/Ann turns the table!.*Bob (loses \d+|enjoys)/);

  await tv.page.goto("about:blank");
  await table.playUntil(aboutToWin);
  await tv.open(`#/tv/${table.code}`);
  await table.handOver(ann, 0);
  await expect(chart(tv)).toBeInViewport({ ratio: 1 });
  await tv.sees("Ann wins!");
});

test("the TV redraws itself for a walk before the pawn takes its first stride", async ({
  rehearse,
  phone,
  television,
}) => {
  const table = await rehearse(["Ann", "Bob"]);
  const { view } = await table.playUntil(atAFork);
  const ann = await phone("Ann");
  const tv = await television(table.code, { reducedMotion: "no-preference" });
  await table.handOver(ann, 0);
  await expect(tv.page.locator(".tt-destination")).toHaveCount(view.moves!.length);

  const seen = await tv.page.evaluateHandle(() => {
    const seen: { spaceAsRingsWent?: number } = {};
    const noteSpace = () => {
      if (document.querySelector(".tt-destination")) return;
      seen.spaceAsRingsWent ??= Number(document.querySelector<HTMLElement>(".tt-pawn")!.dataset.space);
    };
    new MutationObserver(noteSpace).observe(document.querySelector(".tt-world")!, { childList: true });
    return seen;
  });
  await routes(ann).first().click();
  await expect.poll(() => seen.jsonValue()).toEqual({ spaceAsRingsWent: view.pawns[0].space });
});

test("a chance card is shown to all, and its move is the player's to steer", async ({ rehearse, phone }) => {
  const table = await rehearse(["Ann", "Bob"]);
  const { setup, view } = await table.playUntil(withChanceCard);
  const card = setup.chance[view.chance_card!.side][view.chance_card!.card];
  const [ann, borya] = [await phone("Ann"), await phone("Bob", { language: "ru" })];
  await table.handOver(ann, 0);
  await table.handOver(borya, 1);
  await ann.sees(card.text.en);
  await borya.sees(card.text.ru);
  await expect(routes(borya)).toHaveCount(0);
  await routes(ann).first().click();
  await expect(pawn(borya, 0)).toHaveAttribute("data-space", String(view.moves![0].path.at(-1)));
});

test("pawns, kinds of space and the chart's lines differ in shape as well as colour", async ({ rehearse, phone }) => {
  const table = await rehearse(["Ann", "Bob", "Cat", "Dan"]);
  await table.playUntil(toRoll);
  const ann = await phone("Ann");
  await table.handOver(ann, 0);

  const outlines = (selector: string) =>
    ann.page.locator(selector).evaluateAll((pictures) => {
      const drawn = (picture: Element) => document.querySelector(picture.querySelector("use")!.href.baseVal)!.innerHTML;
      return new Set(pictures.map((picture) => drawn(picture).replace(/ (fill|stroke)="[^"]*"/g, ""))).size;
    });
  expect(await outlines(".tt-figure > .tt-picture")).toBe(4);
  await ann.press("Cheat sheet");
  expect(await outlines(".tt-cheat-sheet .tt-picture")).toBe(5);
  await ann.closeSheet();

  await table.playUntil(aboutToWin);
  await table.handOver(ann, 0);
  const lines = chart(ann).locator("polyline");
  await expect(lines).toHaveCount(4);
  expect(
    await lines.evaluateAll((all) => new Set(all.map((line) => getComputedStyle(line).strokeDasharray)).size),
  ).toBe(4);
});
