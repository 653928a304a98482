import type { Locator } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import type { Phone } from "./support/phone";
import type { Position } from "./support/rehearsal";
import { aboutToWin, atAFork, board, chart, eventsHeardBy, pawn, routes, toRoll, wordsOf } from "./support/totems";

const SMALLEST = { viewport: { width: 320, height: 568 } };

const withOneMove = ({ seats, view }: Position) =>
  seats[0].can.includes("move") && view.moves.length === 1 && !view.pawns[0].captive;
const withThreeCardsAndNoChoice = ({ seats }: Position) => seats[0].discards.length === 1 && seats[0].hand.length === 3;

const boxesOf = (things: Locator) =>
  things.evaluateAll((all) => all.map((thing) => thing.getBoundingClientRect().toJSON() as DOMRect));
const meet = (a: DOMRect, b: DOMRect) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** Gives a page voices that only take note of what they are to say, and returns a way to read the notes. */
async function lendVoices({ page }: Phone, voices: { lang: string; localService: boolean }[]) {
  await page.addInitScript((voices) => {
    const said: string[] = [];
    const speak = (utterance: SpeechSynthesisUtterance) => {
      said.push(`${utterance.lang} ${utterance.text}`);
      setTimeout(() => utterance.onend?.(new Event("end") as SpeechSynthesisEvent));
    };
    Object.defineProperty(window, "speechSynthesis", { value: { getVoices: () => voices, speak, cancel() {} } });
    class Utterance {
      constructor(readonly text: string) {}
    }
    Object.assign(window, { said, SpeechSynthesisUtterance: Utterance });
  }, voices);
  return () => page.evaluate(() => (window as unknown as { said: string[] }).said.join("\n"));
}

test("at Start a small phone shows the road ahead, lit to the first piece, and a head start leads the strip", async ({
  phone,
}) => {
  const ann = await phone("Ann", SMALLEST);
  await ann.createTable("Totems 'n' Towers");
  await ann.addPlayerHere("Bob");
  await ann.page.getByText("A head start for a young player").click();
  await ann.choose("Bob's head start", "2 pieces");
  await ann.sees("A head start: Bob");
  await ann.press("Start the game");
  await expect(ann.page.getByRole("img", { name: /^Who is ahead\. Bob: \d+ spaces to go\. Ann: / })).toBeVisible();
  await expect(ann.page.getByRole("list", { name: "Players" })).toContainText(/0 pieces built.*2 pieces built/);
  await expect(ann.spoken).toContainText("Bob starts with one reward card.");

  const [frame] = await boxesOf(board(ann));
  const ahead = await ann.page.locator(".tt-lit-way polyline.glow").evaluate((line: SVGPolylineElement) => {
    const onScreen = [...line.points].slice(0, 8).map((point) => point.matrixTransform(line.getScreenCTM()!));
    return onScreen.map(({ x, y }) => ({ left: x, right: x, top: y, bottom: y }) as DOMRect);
  });
  expect(ahead.length).toBeGreaterThan(2);
  expect(ahead.filter((point) => !meet(point, frame))).toEqual([]);
});

test("at forks on a small phone the ways are pictured, and no label covers a pawn or leaves the board", async ({
  rehearse,
  phone,
}) => {
  const table = await rehearse(["Ann", "Bob", "Cat", "Dan"]);
  const ann = await phone("Ann", { ...SMALLEST, language: "ru" });
  const visited = new Set<number>();
  while (visited.size < 8) {
    const { view } = await table.playUntil(
      (position) => atAFork(position) && !visited.has(position.view.pawns[0].space),
    );
    visited.add(view.pawns[0].space);
    await table.handOver(ann, 0);
    await expect(pawn(ann, 0)).toHaveAttribute("data-space", String(view.pawns[0].space));
    await expect(routes(ann).locator(".tt-nearer b")).toHaveText(
      view.moves.map(({ nearer }) => (nearer < 0 ? `−${-nearer}` : `+${nearer}`)),
    );
    for (const [index, { risk }] of view.moves.entries()) {
      await expect(routes(ann).nth(index).locator(".tt-risk .tt-picture")).toHaveCount(risk?.rivals.length ?? 0);
    }

    await expect(async () => {
      const labels = await boxesOf(ann.page.locator(".tt-label:visible"));
      const figures = await boxesOf(ann.page.locator(".tt-figure"));
      expect(labels.length).toBeGreaterThan(0);
      expect(labels.filter((label) => figures.some((figure) => meet(label, figure)))).toEqual([]);
      expect(labels.filter(({ left, right }) => left < 0 || right > SMALLEST.viewport.width)).toEqual([]);
    }).toPass({ timeout: 5000 });
  }
});

test("a forced move and a discard with no choice need no tap, but a shared device keeps its cover", async ({
  rehearse,
  phone,
}) => {
  const table = await rehearse(["Ann", "Bob"]);
  const ann = await phone("Ann");
  const { view } = await table.playUntil(withOneMove);
  await table.handOver(ann, 0);
  await expect.poll(() => eventsHeardBy(ann)).toContainEqual({ type: "moved", seat: 0, path: view.moves[0].path });

  const tablet = await phone("Bob");
  const { seats } = await table.playUntil(withThreeCardsAndNoChoice);
  await table.handOver(tablet, 1, 0);
  await tablet.sees("Pass to Ann");
  await expect(tablet.page.locator(".tt-only-move")).toHaveCount(0);
  await tablet.uncover("Ann");
  await expect
    .poll(() => eventsHeardBy(tablet))
    .toContainEqual({ type: "discarded", seat: 0, card: seats[0].discards[0] });
});

test("an offline voice reads prompts and news, a hand only when asked, and nothing when muted", async ({
  rehearse,
  phone,
}) => {
  const table = await rehearse(["Ann", "Bob"]);
  const [ann, bob] = [await phone("Ann"), await phone("Bob")];
  const online = { lang: "en-US", localService: false };
  const said = await lendVoices(ann, [online, { lang: "en-GB", localService: true }]);
  await lendVoices(bob, [online, { lang: "ru-RU", localService: true }]);
  await table.playUntil((position) => atAFork(position) && position.seats[0].hand.length > 0);
  await table.handOver(bob, 1);
  await expect(bob.button("Cheat sheet")).toBeVisible();
  await expect(bob.button("Read aloud")).toHaveCount(0);

  await table.handOver(ann, 0);
  expect(await said()).toBe("");
  await ann.press("Read aloud");
  await expect.poll(said).toMatch(/^en-GB A fork! Which way\? 1: .* 2: /m);

  await table.playUntil((position) => toRoll(position) && position.seats[0].hand.length > 0);
  await table.handOver(ann, 0);
  await expect.poll(said).toContain("Ann's turn. Roll the dice.");
  const aCard = /Quarter turn|Half turn|Freeze/;
  expect(await said()).not.toMatch(aCard);
  await ann.press("Read my cards aloud");
  await expect.poll(said).toMatch(aCard);

  await table.playUntil(aboutToWin);
  await table.handOver(ann, 0);
  await expect.poll(said).toContain("Ann wins!");

  await ann.page.evaluate(() => localStorage.setItem("railhead.sound.phone", "false"));
  await table.playUntil(toRoll);
  await ann.page.reload();
  await table.handOver(ann, 0);
  await expect(ann.button("Read aloud")).toHaveAttribute("aria-pressed", "false");
  expect(await said()).toBe("");
});

test("the ending tells each player's best moment before the chart, and the record keeps the winner's feats", async ({
  rehearse,
  phone,
}) => {
  const table = await rehearse(["Ann", "Bob"]);
  let bobHasWon = false;
  await table.playUntil((position) => {
    bobHasWon = position.table.history.some(({ winners }) => winners.includes(1));
    return aboutToWin(position);
  });
  const [ann, bob] = [await phone("Ann", SMALLEST), await phone("Bob")];
  await table.handOver(bob, 1);
  await table.handOver(ann, 0);
  const moments = ann.page.getByRole("list", { name: "Best moments" }).getByRole("listitem");
  await expect(moments).toHaveText([/^AnnRound \d+: /, /^BobRound \d+: /]);
  expect((await boxesOf(chart(ann)))[0].top).toBeGreaterThan((await boxesOf(moments))[1].bottom);

  await expect(chart(bob)).toBeVisible();
  for (const [player, wins] of [
    [ann, 1],
    [bob, bobHasWon ? 1 : 0],
  ] as const) {
    await player.open("#/record");
    await player.sees("Home first: win a race");
    await expect(player.page.locator(".medals .earned", { hasText: "Home first" })).toHaveCount(wins);
  }
});

test("after a race, one tap starts another for the nearest achievement", async ({ rehearse, phone }) => {
  const table = await rehearse(["Аня", "Боря"]);
  await table.playUntil(aboutToWin);
  const anya = await phone("Аня", { ...SMALLEST, language: "ru" });
  await table.handOver(anya, 1, 0);
  // A rehearsal plays no turn card.
  const goal = anya.button(anya.words.nextGoal({ title: wordsOf(anya).achievements.turn }));
  await goal.waitFor();
  await inspect(anya, "totems-next-goal");
  await goal.click();
  await expect(chart(anya)).toHaveCount(0);
  await expect(board(anya)).toBeVisible();
});
