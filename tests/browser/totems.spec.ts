import { expect, test } from "./support/fixtures";
import type { Phone } from "./support/phone";
import {
  atAFork,
  cards,
  chart,
  eventsHeardBy,
  pawn,
  playToTheEnd,
  routes,
  slowClocks,
  toDiscard,
  toRollAtAFork,
  toTurnRival,
  turnTable,
  walkOn,
  wordsOf,
} from "./support/totems";

const TOTEMS = "Totems 'n' Towers";
const sawFreeze = (phone: Phone) => eventsHeardBy(phone).some(({ type }) => type === "frozen");

test("two people and two bots play a whole game with a freeze, then see its chart and replay", async ({
  server,
  phone,
}) => {
  test.slow();
  await slowClocks(server);
  const [ann, bob] = [await phone("Ann"), await phone("Bob")];
  await ann.createTable(TOTEMS);
  await bob.join(ann.code);
  await ann.addBots(2);
  await ann.press("Start the game");
  await playToTheEnd([ann, bob]);
  // Most games have a freeze, but the dice are live.
  while (!sawFreeze(ann)) {
    await ann.press("Play again");
    for (const player of [ann, bob]) await expect(chart(player)).toHaveCount(0);
    await playToTheEnd([ann, bob]);
  }

  const headline = (await ann.page.getByRole("heading", { name: /wins!$/ }).textContent())!;
  await bob.sees(headline);
  const winner = headline.replace(" wins!", "");
  await expect(chart(bob).locator("polyline")).toHaveCount(4);
  await expect(chart(bob).getByRole("img")).toHaveAccessibleName(new RegExp(`${winner}: 0, [\\d, ]+ 100(\\.|$)`));

  await bob.page.getByRole("link", { name: "Replay" }).click();
  await expect(cards(bob)).toHaveCount(4);
  const start = (await pawn(bob, 0).getAttribute("data-space"))!;
  const caption = bob.page.locator(".replay-caption");
  await bob.page.getByRole("slider").press("End");
  await expect(caption).toContainText(headline);
  await bob.page.getByRole("slider").press("Home");
  await expect(pawn(bob, 0)).toHaveAttribute("data-space", start);
  while (!/freezes the \w+ table|wins!/.test((await caption.textContent())!))
    await bob.page.keyboard.press("ArrowRight");
  await expect(caption).toContainText("Nobody moves!");

  await ann.open("#/record");
  await ann.sees(`${TOTEMS} · ${winner === "Ann" ? "Won" : "Lost"}`);
});

test("a newcomer has rolled and moved against a bot three taps from the front page", async ({ phone }) => {
  const anya = await phone("Аня", { language: "ru" });
  const t = wordsOf(anya);
  await anya.open();
  await anya.press(anya.words.withBots, anya.page.getByRole("region", { name: t.name }));
  await expect(anya.button(t.roll({ dice: 2 }))).toBeVisible();
  // A bot that goes first can reach a turntable at once, by a roll of ten and a chance card.
  await anya.sees((await anya.button(t.turnATable).isVisible()) ? t.tips.turn : t.tips.roll);
  await anya.press(t.roll({ dice: 2 }));
  await walkOn(anya);
});

test("a turn card previews where the rider would land, privately, and the table then turns just so", async ({
  server,
  rehearse,
  phone,
}) => {
  await slowClocks(server);
  const table = await rehearse(["Ann", "Bob"]);
  const { seats, setup } = await table.playUntil(toTurnRival({ freeze: false }));
  const [ann, bob] = [await phone("Ann"), await phone("Bob")];
  await table.handOver(ann, 0);
  await table.handOver(bob, 1);

  await ann.press("Turn a table…");
  await ann.press("Keep the card");
  await expect(ann.page.locator(".landing")).toHaveCount(0);
  await ann.press("Turn a table…");
  for (const { quarters, riders } of seats[0].turns) {
    await ann.choose("Which way", wordsOf(ann).ways[quarters - 1]);
    const [x, y] = setup.spaces[riders[0].to].at;
    await expect(ann.page.locator(`.landing[cx="${x}"][cy="${y}"]`)).toBeInViewport();
    await ann.sees(/Bob: .* to go/);
  }
  await expect(bob.page.locator(".landing")).toHaveCount(0);

  const chosen = seats[0].turns.at(-1)!;
  await ann.page.getByRole("button", { name: /^Turn the \w+ table$/ }).click();
  await bob.press("Let it turn");
  await expect(pawn(ann, 1)).toHaveAttribute("data-space", String(chosen.riders[0].to));
  await ann.press("Roll one die");
  await expect.poll(() => eventsHeardBy(bob)).toContainEqual({ type: "rolled", seat: 0, dice: [expect.any(Number)] });
});

test("the freeze question looks the same to the table with and without a freeze", async ({
  server,
  rehearse,
  phone,
  television,
}) => {
  await slowClocks(server);
  const table = await rehearse(["Ann", "Bob"]);
  const [ann, bob, tv] = [await phone("Ann"), await phone("Bob"), await television(table.code)];

  async function ask(freeze: boolean) {
    // Drawing a long rehearsal would leave the TV far behind.
    await tv.page.goto("about:blank");
    const { view } = await table.playUntil(toTurnRival({ freeze }));
    await tv.open(`#/tv/${table.code}`);
    await expect(pawn(tv, 1)).toHaveAttribute("data-space", String(view.pawns[1].space));
    await table.handOver(ann, 0);
    await table.handOver(bob, 1);
    await turnTable(ann);
    for (const screen of [ann, bob, tv]) await screen.sees("Anyone freezing?");
    await expect(bob.button("Freeze!")).toBeEnabled({ enabled: freeze });
    const shown = await tv.page.locator(".dock").innerText();
    const told = JSON.parse(tv.received.findLast((message) => message.includes("turn_card_played"))!);
    const impression = {
      shown: shown.replace(/\d/g, ""),
      buttons: await bob.page.locator(".tt-controls button").allTextContents(),
      events: told.events.map(({ type }: { type: string }) => type),
      asked: told.view.turning.asked,
      clock: told.clock.total_ms,
    };
    return { impression, stood: String(view.pawns[1].space) };
  }

  const without = await ask(false);
  await bob.press("Let it turn");
  await expect(pawn(tv, 1)).not.toHaveAttribute("data-space", without.stood);

  const holding = await ask(true);
  await bob.button("Freeze!").dblclick();
  await tv.sees(/Bob freezes the \w+ table/);
  await expect(pawn(tv, 1)).toHaveAttribute("data-space", holding.stood);
  await expect(cards(bob).filter({ hasText: "Freeze" })).toHaveCount(0);
  await expect(bob.page.getByRole("alert")).toHaveCount(0);
  await expect(ann.button("Roll one die")).toBeVisible();

  expect(holding.impression).toEqual(without.impression);
  expect(tv.received.join()).not.toMatch(/"hand"|reward_dealt|freeze_answered/);
});

test("a rider who vanishes during the freeze question holds nobody up", async ({ rehearse, phone }) => {
  const table = await rehearse(["Ann", "Bob"]);
  await table.playUntil(toTurnRival({ freeze: true }));
  const ann = await phone("Ann");
  await table.handOver(ann, 0);
  await turnTable(ann);
  await expect(ann.spoken).toContainText("Ann plays a card");
  table.leave();
  await expect(ann.spoken).toContainText(/The \w+ table has turned\. Bob: facing/, { timeout: 30_000 });

  await ann.press("Let a bot play");
  await ann.press("Roll one die");
  await walkOn(ann);
});

test("on one device a cover guards each hand, the freeze question and the discard", async ({
  server,
  rehearse,
  phone,
}) => {
  await slowClocks(server);
  const table = await rehearse(["Ann", "Bob"]);
  const tablet = await phone("Ann", { viewport: { width: 768, height: 1024 } });
  const t = wordsOf(tablet);
  const { seats } = await table.playUntil(toTurnRival({ freeze: true }));
  await table.handOver(tablet, 0, 1);
  await expect(tablet.button("Roll the dice")).toBeVisible();
  await expect(cards(tablet).or(tablet.button("Turn a table…"))).toHaveCount(0);

  await tablet.press("Look at my cards");
  await tablet.uncover("Ann");
  await expect(cards(tablet)).toHaveText(seats[0].hand.map((card) => t.cards[card]));
  await turnTable(tablet);
  await tablet.sees("Pass to Bob");
  await expect(cards(tablet).or(tablet.button("Freeze!"))).toHaveCount(0);
  await tablet.uncover("Bob");
  await tablet.press("Freeze!");
  await expect(tablet.button("Roll one die")).toBeVisible();
  await expect(cards(tablet)).toHaveCount(0);

  const overfull = await table.playUntil(toDiscard);
  await table.handOver(tablet, 0, 1);
  await tablet.sees("Pass to Ann");
  await expect(cards(tablet)).toHaveCount(0);
  await tablet.uncover("Ann");
  const card = t.cards[overfull.seats[0].discards[0]];
  await tablet.button(t.discard({ card })).first().click();
  await expect(tablet.spoken).toContainText(`Ann gives up a card: ${card}.`);
  await expect(cards(tablet)).toHaveCount(0);
});

test("a restart keeps the hands, the pawns and the roll", async ({ rehearse, phone, server }) => {
  const table = await rehearse(["Ann", "Bob"]);
  const { seats, view } = await table.playUntil((position) => atAFork(position) && position.view.pawns[1].cards === 2);
  const [ann, bob] = [await phone("Ann"), await phone("Bob")];
  await table.handOver(ann, 0);
  await table.handOver(bob, 1);

  await server.kill();
  await ann.sees("No connection. Reconnecting…");
  await server.restart();
  await bob.page.reload();
  await expect(cards(bob)).toHaveText(seats[1].hand.map((card) => wordsOf(bob).cards[card]));
  await expect(bob.page.getByRole("img", { name: wordsOf(bob).dice({ dice: view.dice.join(" and ") }) })).toBeVisible();
  for (const [seat, { space }] of view.pawns.entries())
    await expect(pawn(bob, seat)).toHaveAttribute("data-space", String(space));

  await expect(ann.page.getByRole("img", { name: "online" })).toBeVisible();
  await expect(routes(ann)).toHaveCount(view.moves!.length);
  await routes(ann).last().click();
  await expect(bob.spoken).toContainText("Ann walks");
});

test("a turn is played with the keyboard alone, and a screen reader hears it", async ({ rehearse, phone }) => {
  const table = await rehearse(["Ann", "Bob"]);
  await table.playUntil(toRollAtAFork);
  const ann = await phone("Ann");
  await table.handOver(ann, 0);
  await ann.keyIn(ann.button("Roll the dice"));
  await expect(ann.spoken).toContainText(/Ann rolls \d and \d\./);
  await expect(routes(ann).first()).toBeFocused();
  await ann.page.keyboard.press("Enter");
  await expect(ann.spoken).toContainText(/Ann walks \d+ spaces to /);
});

test("the host picks sides and options, and a table with one side empty cannot start", async ({ phone }) => {
  const ann = await phone("Ann");
  await ann.createTable(TOTEMS);
  await ann.addPlayerHere("Bob");
  await ann.choose("Ann plays for", "Indians");
  await ann.sees("Each side needs one or two players.");
  await expect(ann.button("Start the game")).toBeDisabled();

  await ann.choose("Bob plays for", "Cowboys");
  await ann.switchOn("One die for the first move");
  await ann.press("Start the game");
  await expect(ann.button("Roll one die")).toBeVisible();
  await expect(ann.page.getByRole("list", { name: "Players" }).getByRole("listitem")).toContainText([
    "Indians",
    "Cowboys",
  ]);
});
