import { expect, test } from "./support/fixtures";
import { inspect, LOOKS } from "./support/inspect";
import {
  aboutToWin,
  atAFork,
  chart,
  notice,
  slowClocks,
  toDiscard,
  toRoll,
  toTurnRival,
  withChanceCard,
  wordsOf,
} from "./support/totems";

for (const { look, small, names } of LOOKS) {
  test(`every Totems screen passes axe-core and fits 320 px: ${look.language}, ${look.colorScheme}`, async ({
    server,
    rehearse,
    phone,
    television,
  }) => {
    test.slow();
    await slowClocks(server);
    const table = await rehearse(names);
    const [ann, bob] = [await phone(names[0], small), await phone(names[1], small)];
    const t = wordsOf(ann);
    await ann.open("#/manual/totems");
    await ann.sees(t.credit);
    await inspect(ann, "totems-manual");

    for (const [screen, position] of Object.entries({
      roll: toRoll,
      fork: atAFork,
      chance: withChanceCard,
      discard: toDiscard,
    })) {
      await table.playUntil(position);
      await table.handOver(ann, 0);
      await inspect(ann, `totems-${screen}`);
    }
    await ann.press(t.cheatSheet);
    await inspect(ann, "totems-cheat-sheet");
    await ann.closeSheet();

    await table.playUntil(toTurnRival({ freeze: true }));
    await table.handOver(ann, 0);
    await table.handOver(bob, 1);
    await inspect(bob, "totems-waiting");
    await ann.press(t.turnATable);
    await inspect(ann, "totems-preview");
    await ann.page.locator(".tt-choose-turn .primary").click();
    await expect(bob.button(t.freeze)).toBeVisible();
    await inspect(bob, "totems-freeze");
    await bob.press(t.allow);
    await expect(notice(bob)).toBeVisible();
    await inspect(bob, "totems-ride");

    await table.playUntil(toDiscard);
    await table.handOver(bob, 0, 1);
    await bob.sees(bob.words.passTo({ name: names[0] }));
    await inspect(bob, "totems-cover");

    await table.playUntil(aboutToWin);
    const tv = await television(table.code, look);
    await inspect(tv, "totems-race");
    await table.handOver(ann, 0);
    for (const screen of [ann, tv]) {
      await expect(chart(screen)).toBeVisible();
      await inspect(screen, "totems-summary");
    }

    await ann.page.getByRole("link", { name: ann.words.replay }).click();
    await ann.page.getByRole("slider").fill("30");
    await inspect(ann, "totems-replay");
    await ann.page.goBack();
    await ann.press(ann.words.toLobby);
    await ann.page.getByText(t.options.oneDieHomeNote).scrollIntoViewIfNeeded();
    await inspect(ann, "totems-lobby");
  });
}
