import { answer, associate, cardOf, crash, goOn, guessRoute, startGame, useStation } from "./support/brain-train";
import { expect } from "./support/fixtures";
import type { Phone } from "./support/phone";
import { test } from "./support/slow-clocks";
import { shortenSand, Stage } from "./support/stage";

const SMALL_TV = { width: 1280, height: 720 };
const MOVING = { viewport: SMALL_TV, reducedMotion: "no-preference" } as const;
const HARMLESS_RULE = 'when = "scoring", condition = "no_hints_used", effect = "gain_idea"';

/** Opens the table, with the click that lets the page sound. */
async function watch(tv: Phone, code: string): Promise<Stage> {
  const stage = await Stage.record(tv.page);
  await tv.open(`#/tv/${code}`);
  await tv.page.locator(".tv-address").click();
  await expect(tv.button("Volume")).toBeVisible();
  return stage;
}

async function expectLightAndOutOfTheWay(stage: Stage): Promise<void> {
  for (const { kind, animated, overBoard, takesTaps } of await stage.posters()) {
    const others = animated.filter((property) => property !== "opacity");
    expect({ kind, others, overBoard, takesTaps }).toEqual({
      kind,
      others: ["transform"],
      overBoard: false,
      takesTaps: false,
    });
  }
}

test("the TV stages a letter, the last sand, a broken gear and the arrival, each once", async ({ party, phone }) => {
  const [ann, bob] = await party(["Ann", "Bob"]);
  const tv = await phone("TV", MOVING);
  await shortenSand(tv.page, 10_500);
  const stage = await watch(tv, ann.code);
  await useStation(ann, HARMLESS_RULE);
  await ann.switchOn("Hourglass");
  await startGame(ann);

  await associate(ann);
  await stage.hasShown("letter", /^[A-Z]Letter \d$/);
  await expect(tv.page.locator(".cell.turning")).toHaveCount(1);
  await stage.hasShown("sand", /^Hurry! \d+$/);
  const { noisesBefore } = (await stage.posters()).find(({ kind }) => kind === "sand")!;
  await expect.poll(async () => (await stage.sounds()).noises).toBeGreaterThan(noisesBefore);

  await ann.press(ann.words.menu);
  await ann.press(ann.words.pause);
  await tv.sees(tv.words.paused);
  await expect.poll(async () => (await stage.gains()).length).toBe(1);
  const whenPaused = await stage.sounds();
  await tv.page.waitForTimeout(1100);
  expect(await stage.sounds()).toEqual(whenPaused);
  await ann.press(ann.words.resume);
  await expect(tv.page.locator(".cell.opened")).toHaveCount(1);
  await expect(tv.page.locator(".cell.turning")).toHaveCount(0);
  expect((await stage.posters()).filter(({ kind }) => kind === "letter")).toHaveLength(1);

  await answer(bob, "helicopter");
  await associate(ann);
  await answer(bob, await cardOf(ann));
  await goOn([ann, bob]);
  await stage.hasShown("gear", "A gear breaks! 4 are left");
  await expectLightAndOutOfTheWay(stage);

  await tv.page.reload();
  await tv.sees("Bob is thinking");
  expect(await stage.posters()).toEqual([]);

  await guessRoute([ann, bob]);
  await stage.hasShown("arrival", "Hooray!");
  await expectLightAndOutOfTheWay(stage);
});

test("with Reduce Motion a steal is shown standing still", async ({ party, phone }) => {
  const [ann, bob, cat] = await party(["Ann", "Bob", "Cat", "Dan"]);
  const stage = await watch(await phone("TV", { viewport: SMALL_TV }), ann.code);
  await ann.choose("How to play", "Two teams");
  await startGame(ann);
  const secret = await cardOf(ann);
  await associate(ann);
  await answer(cat, "helicopter");
  await answer(bob, secret);
  await stage.hasShown("steal", `Stolen! Blue takes the word${secret.toUpperCase()}`);
  expect((await stage.posters()).map(({ kind, animated }) => [kind, animated])).toEqual([
    ["letter", []],
    ["steal", []],
  ]);
});

test("a remote sets the two volumes, which are remembered, and a muted TV crashes in silence", async ({
  party,
  phone,
}) => {
  const [ann, bob] = await party(["Ann", "Bob"]);
  const tv = await phone("TV", MOVING);
  const stage = await watch(tv, ann.code);
  const remote = async (...keys: string[]) => {
    for (const key of keys) await tv.page.keyboard.press(key);
  };
  await expect.poll(() => stage.gains()).toEqual([0.6]);

  await remote("ArrowDown", "ArrowLeft", "Enter", "ArrowDown", "ArrowLeft");
  await expect(tv.button("Effects: quieter")).toBeFocused();
  await remote("Enter", "Enter", "ArrowDown", "ArrowRight", "Enter");
  await expect.poll(() => stage.gains()).toEqual([0.35, 1]);

  await tv.press("Mute");
  await expect.poll(() => stage.gains()).toEqual([]);
  await tv.page.reload();
  await tv.press("Volume");
  await expect(tv.page.getByRole("group", { name: "Effects" })).toContainText("2 of 5");
  await expect(tv.page.getByRole("group", { name: "Music" })).toContainText("4 of 5");
  await remote("Escape");
  await expect(tv.page.getByRole("group", { name: "Volume" })).toHaveCount(0);

  await crash([ann, bob]);
  await stage.hasShown("crash", "Crash!");
  await expectLightAndOutOfTheWay(stage);
  expect(await stage.sounds()).toEqual({ tones: 0, noises: 0 });
});
