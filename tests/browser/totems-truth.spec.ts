import { expect, test } from "./support/fixtures";
import { Line } from "./support/line";
import { passTimeUntil, stopTime, TIME_STEP_MS } from "./support/page-time";
import type { Phone } from "./support/phone";
import type { Position } from "./support/rehearsal";
import {
  cards,
  eventsHeardBy,
  lines,
  notice,
  pawn,
  routes,
  slowClocks,
  toDiscard,
  toRollAtAFork,
  toTurnRival,
} from "./support/totems";

const heard = (phone: Phone) => eventsHeardBy(phone).map(({ type }) => type);

/** Seat 0 can end its roll on C, and seat 1 plays next. */
const toDrawChance = ({ view, seats }: Position) =>
  seats[0].can.includes("move") &&
  view.moves!.some(({ ends_on }) => ends_on === "chance") &&
  !view.pawns[0].captive &&
  !view.pawns[1].misses_turn;

/** Seat 0 can turn just one table, on which seats 1 and 2 stand, each holding a card. */
const toTurnTwoRivals = ({ seats, view }: Position) =>
  seats[0].turns.length > 0 &&
  seats[0].turns.every(({ riders }) => riders.filter(({ seat }) => seat > 0).length === 2) &&
  view.pawns.every(({ cards }) => cards > 0);

for (const reducedMotion of ["reduce", "no-preference"] as const) {
  test(`a double tap on Keep the card does not roll, nor does one on Roll pick a fork: ${reducedMotion}`, async ({
    rehearse,
    phone,
  }) => {
    const table = await rehearse(["Ann", "Bob"]);
    const ann = await phone("Ann", { reducedMotion });
    const line = await Line.tap(ann.page);
    const acts = () => line.commands.filter(({ type }) => type === "act");
    await table.playUntil(toTurnRival({ freeze: false }));
    await table.handOver(ann, 0);
    await ann.press("Turn a table…");
    await ann.doubleTap(ann.button("Keep the card"), ann.button("Roll the dice"));
    await expect(ann.button("Roll the dice")).toBeVisible();
    expect(acts()).toHaveLength(0);

    await table.playUntil(toRollAtAFork);
    await table.handOver(ann, 0);
    await ann.doubleTap(ann.button("Roll the dice"), routes(ann));
    expect(acts()).toHaveLength(1);

    await table.playUntil(toRollAtAFork);
    await table.handOver(ann, 0);
    await ann.guarded(async () => {
      const spot = await ann.aimAt(ann.button("Roll the dice"));
      const time = Date.now();
      await ann.tapAt(spot, time);
      const lit = await ann.aimAt(ann.page.locator(".tt-destination").last());
      await ann.tapAt(lit, time + 150);
      expect(acts()).toHaveLength(2);
      await ann.tapAt(await ann.aimAt(ann.page.locator(".tt-destination").last()));
    });
    await expect.poll(acts).toHaveLength(3);
  });

  test(`a chance card outlasts the next player's roll, on a phone and the TV: ${reducedMotion}`, async ({
    rehearse,
    phone,
    television,
  }) => {
    const table = await rehearse(["Ann", "Bob", "Cat"]);
    const { setup, view } = await table.playUntil(toDrawChance);
    const [cat, tv] = [await phone("Cat", { reducedMotion }), await television(table.code, { reducedMotion })];
    await table.handOver(cat, 2);
    for (const screen of [cat, tv]) await stopTime(screen);

    const to = view.moves!.find(({ ends_on }) => ends_on === "chance")!.path.at(-1)!;
    let position = await table.step({ type: "move", to });
    const { card } = position.events.find((event) => event.type === "chance_drawn")!;
    while (position.view.mover === 0 || position.view.phase === "turn") position = await table.step();

    for (const screen of [cat, tv]) {
      // Until a screen has heard Bob's roll, the spaces that it lights may be Ann's.
      await expect
        .poll(() => eventsHeardBy(screen))
        .toContainEqual({ type: "rolled", seat: 1, dice: position.view.dice });
      // The dice decide how many lines follow Ann's, so it may give way to them, but only once it has been read.
      const walk = lines(screen).filter({ hasText: /^Ann walks \d+ spaces? to a chance square\.$/ });
      let stepsInSight = 0;
      await passTimeUntil(screen, async () => {
        if (await walk.isVisible()) stepsInSight += 1;
        return screen.page.locator(".tt-destination").first().isVisible();
      });
      await screen.sees("Bob's turn");
      await expect(notice(screen)).toContainText(setup.chance[0][card].text.en);
      if (!(await walk.isVisible())) expect(stepsInSight * TIME_STEP_MS).toBeGreaterThanOrEqual(2000);
    }
  });
}

test("the freeze question closes the cheat sheet and the manual, and all then see where the rider ended", async ({
  server,
  rehearse,
  phone,
  television,
}) => {
  await slowClocks(server);
  const table = await rehearse(["Ann", "Bob"]);
  const [bob, tv] = [await phone("Bob"), await television(table.code)];
  for (const sheet of ["Cheat sheet", "How to play"]) {
    const { seats } = await table.playUntil(toTurnRival({ freeze: true }));
    await table.handOver(bob, 1);
    await bob.press(sheet);
    await expect(bob.sheet).toContainText("It is Ann's turn now.");
    if (sheet === "How to play") await bob.sheet.getByRole("radio").last().click();

    const [{ table: turned, quarters }] = seats[0].turns;
    await table.step({ type: "turn_table", table: turned, quarters });
    await expect(bob.page.getByRole("dialog")).toHaveCount(0);
    await bob.sees(/Ann is turning the \w+ table\./);
    const fate = await bob.page.locator(".tt-controls .tt-riders").innerText();
    expect(fate).toMatch(/^Bob: facing .* to go$/);
    await tv.page.reload();
    await tv.sees("Anyone freezing?");
    await bob.press("Let it turn");
    for (const screen of [bob, tv]) {
      await expect(notice(screen)).toContainText(fate);
      await expect(screen.page.locator(".commentary")).toContainText(fate);
    }
  }
});

test("two riders on one device have a clock each", async ({ server, rehearse, phone }) => {
  await slowClocks(server);
  const table = await rehearse(["Ann", "Bob", "Cat"]);
  const { seats } = await table.playUntil(toTurnTwoRivals);
  const tablet = await phone("Bob", { viewport: { width: 820, height: 1180 } });
  await tablet.page.clock.install();
  await table.handOver(tablet, 1, 2);
  await tablet.page.clock.pauseAt((await tablet.page.evaluate(() => Date.now())) + 60_000);
  const [{ table: turned, quarters }] = seats[0].turns;
  await table.step({ type: "turn_table", table: turned, quarters });

  // Each rider's ten seconds last a hundred times as long.
  const timer = tablet.page.getByRole("timer");
  await tablet.sees("Pass to Bob");
  await expect(timer).toHaveText("16:40");
  await tablet.page.clock.fastForward(1_000_000);
  await tablet.sees("Pass to Cat");
  expect(heard(tablet)).not.toContain("table_turned");
  await tablet.uncover("Cat");
  await tablet.press("Let it turn");
  await expect.poll(() => heard(tablet)).toContain("table_turned");
});

test("a quarter left is the left button, and turns the table anticlockwise", async ({ server, rehearse, phone }) => {
  await slowClocks(server);
  const table = await rehearse(["Ann", "Bob"]);
  await table.playUntil((position) => toTurnRival({ freeze: false })(position) && position.seats[0].turns.length === 3);
  const ann = await phone("Ann", { viewport: { width: 320, height: 568 } });
  await table.handOver(ann, 0);
  await ann.press("Turn a table…");
  const ways = ann.page.getByRole("group", { name: "Which way" }).locator("label");
  await expect(ways).toHaveText(["¼ left", "½ turn", "¼ right"]);
  const [left, right] = [(await ways.first().boundingBox())!, (await ways.last().boundingBox())!];
  expect([left.x < right.x, left.y]).toEqual([true, right.y]);
  await ann.choose("Which way", "¼ left");
  await ann.page.locator(".tt-choose-turn .primary").click();
  await expect(lines(ann)).toContainText(["a quarter anticlockwise"]);
});

test("your own hand does not look like the discard that a rival is asked for", async ({ rehearse, phone }) => {
  const table = await rehearse(["Ann", "Bob"]);
  await table.playUntil((position) => toDiscard(position) && position.view.pawns[1].cards > 0);
  const [ann, bob] = [await phone("Ann"), await phone("Bob")];
  await table.handOver(bob, 1);
  await bob.sees("They have a card too many");
  await bob.sees("You hold:");
  await table.handOver(ann, 0);
  await ann.sees("Your turn");
  const height = async (phone: Phone) => (await cards(phone).first().boundingBox())!.height;
  expect(await height(bob)).toBeLessThan((await height(ann)) / 2);
});

test("the log says why a card moved its player back less far than it said", async ({ rehearse, phone }) => {
  const table = await rehearse(["Ann", "Bob"]);
  let { events } = await table.playUntil(() => true);
  // The forest has a chance square two steps from Start, which a first move of one die often finds.
  while (!events.some((event) => event.type === "chance_drawn" && event.stopped_by)) {
    await table.startAgain({ board: "forest", one_die_first: true });
    ({ events } = await table.playUntil(({ events }) => events.some(({ type }) => type === "moved")));
  }
  const ann = await phone("Ann");
  await table.handOver(ann, 0);
  await ann.press("Game log");
  await expect(ann.sheet).toContainText(/back [3-6] spaces\. Nobody goes back past Start\./);
  await expect(ann.sheet).toContainText(/The card takes (Ann|Bob) back 2 spaces\./);
});

test("a screen that sleeps through a change of board wakes to the new game", async ({ rehearse, phone }) => {
  const table = await rehearse(["Ann", "Bob"]);
  await table.playUntil(() => true);
  await table.startAgain({ board: "frontier" });
  await table.playUntil(({ view }) => view.pawns[0].space > 230);
  const tv = await phone("TV");
  const line = await Line.tap(tv.page);
  await tv.open(`#/tv/${table.code}`);
  await expect(pawn(tv, 0)).toBeVisible();

  line.goSilent();
  await table.startAgain({ board: "forest" });
  await line.cut();
  await expect(tv.page.getByRole("img", { name: /The Old Forest/ })).toBeVisible();
  await expect(pawn(tv, 0)).toHaveAttribute("data-space", "0");
});
