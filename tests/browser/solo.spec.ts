import { texts } from "../../tools/texts/node";
import { associations, crash, wordBox } from "./support/brain-train";
import { expect, test } from "./support/fixtures";
import { inspect, LOOKS } from "./support/inspect";
import { follow, guessRoutes, pickWord, secretsOf, send, sharedText, soloWords, writeClues } from "./support/solo";

const [ENGLISH, RUSSIAN] = LOOKS;

test("a daily line outlasts a reload and midnight, is scored once, and begins a streak", async ({ phone }) => {
  const ann = await phone("Аня", { ...RUSSIAN.small, timezoneId: "Asia/Tokyo" });
  const { page } = ann;
  const { entrance, daily, steps } = soloWords(ann);
  const secrets = secretsOf("ru", "2026-12-28");
  await page.clock.setFixedTime("2026-12-28T23:58:00+09:00");
  await ann.open();
  const opening = page.waitForResponse("**/api/solo/*");
  await follow(ann, entrance.daily);
  const sent = await (await opening).text();
  expect(secrets.filter((secret) => sent.includes(`"${secret}"`))).toEqual([]);

  await send(ann, "облако");
  await expect(associations(ann)).toHaveCount(2);
  await ann.press(texts("brain-train", "ru").board.prizes.idea);
  await expect(associations(ann)).toHaveCount(3);
  await page.clock.setFixedTime("2026-12-29T00:01:00+09:00");
  await page.reload();
  await expect(associations(ann)).toHaveCount(3);
  await inspect(ann, "daily-guessing");
  await send(ann, secrets[0]);
  await ann.button(steps.goOn).waitFor();
  await inspect(ann, "daily-shown");
  await ann.press(steps.goOn);
  await guessRoutes(ann, secrets.slice(1));
  await expect(sharedText(ann)).toHaveValue(/2026-12-28 🚂 14\/15\n🟥🟩⬜💡(\n🟩⬜⬜){4}$/u);
  await inspect(ann, "daily-result");

  await follow(ann, daily.today);
  await guessRoutes(ann, secretsOf("ru", "2026-12-29"));
  await sharedText(ann).waitFor();
  await ann.open("#/");
  await page.getByText(entrance.streak({ days: 2 })).scrollIntoViewIfNeeded();
  await inspect(ann, "daily-entrance");

  await page.clock.setFixedTime("2026-12-28T12:00:00+09:00");
  await follow(ann, entrance.daily);
  await expect(sharedText(ann)).toHaveValue(/14\/15/);
  await page.getByRole("link", { name: daily.archive, exact: true }).click();
  await expect(page.locator(".archive-day")).toHaveCount(8);
  await inspect(ann, "daily-archive");
  await ann.open("#/solo/brain-train/daily/2026-12-30");
  await ann.sees(daily.aboutNotYet);
});

test("a line from the archive can crash, and adds nothing to the streak", async ({ phone }) => {
  const ann = await phone("Ann", { ...ENGLISH.small, timezoneId: "Pacific/Honolulu" });
  const { daily, steps } = soloWords(ann);
  await ann.page.clock.setFixedTime("2026-12-29T09:00:00Z");
  await ann.open("#/solo/brain-train/archive");
  await expect(ann.page.locator(".archive-day")).toHaveCount(8);
  await follow(ann, "December 27");
  for (const misses of [3, 3, 1]) {
    for (let miss = 1; miss <= misses; miss += 1) {
      await ann.confirm(steps.pass);
      await expect(ann.page.locator(".board .answer")).toHaveCount(miss);
    }
    await ann.press(steps.goOn);
    await expect(ann.button(steps.goOn)).toHaveCount(0);
  }
  await ann.sees(daily.late);
  await expect(sharedText(ann)).toHaveValue(/💥 0\/15/u);
  await expect(ann.page.locator(".daily-figures dd")).toHaveText(["1", "0", "0"]);
  await ann.page.locator(".spread").scrollIntoViewIfNeeded();
  await inspect(ann, "daily-figures");
});

test("a puzzle goes past the referee to a friend, who sends back a result and their own", async ({ phone }) => {
  const [ann, bob] = await Promise.all([phone("Ann", ENGLISH.small), phone("Боря", RUSSIAN.small)]);
  const { entrance, puzzle } = soloWords(ann);
  const { refusals, verdicts } = texts("brain-train", "en");
  await ann.open();
  await follow(ann, entrance.send);
  await pickWord(ann, "quickly");
  await ann.sees(refusals.secret_not_noun);
  await inspect(ann, "puzzle-pick");
  await pickWord(ann, "garden");
  await send(ann, "gardener");
  await expect(ann.page.getByRole("alert")).toContainText(verdicts.tryAnother);
  await writeClues(ann, ["digging", "rake"]);
  await ann.press(puzzle.undo);
  await expect(associations(ann)).toHaveCount(1);
  await inspect(ann, "puzzle-writing");
  await writeClues(ann, ["roses", "gate"]);
  const link = await sharedText(ann).inputValue();
  expect(link).not.toMatch(/garden|digging/);
  await inspect(ann, "puzzle-ready");

  const route = new URL(link).hash;
  await bob.open(route.slice(0, -3));
  await bob.sees(texts("brain-train", "ru").refusals.bad_puzzle);
  await bob.open(route);
  await send(bob, "field");
  await expect(associations(bob)).toHaveText(["digging", "roses"]);
  await send(bob, "gardens");
  await expect(sharedText(bob)).toHaveValue(/🟥🟩⬜$/u);
  await inspect(bob, "puzzle-solved");
  await follow(bob, soloWords(bob).puzzle.sendBack);
  await pickWord(bob, "дорога");
  await writeClues(bob, ["движение", "гараж", "асфальт"]);
  const reply = await sharedText(bob).inputValue();
  expect(reply).toContain("🟥🟩⬜");
  await inspect(bob, "puzzle-reply");

  await ann.press(puzzle.another);
  await ann.page.getByRole("textbox", { name: puzzle.paste }).fill(reply);
  await ann.press(puzzle.open);
  await expect(associations(ann)).toHaveText(["движение"]);
});

test("a newcomer guesses one word and drives one for a bot", async ({ phone }) => {
  const ann = await phone("Ann", ENGLISH.small);
  const { entrance, practice } = soloWords(ann);
  await ann.open();
  await follow(ann, entrance.practice);
  await wordBox(ann).waitFor();
  await inspect(ann, "practice-guessing");
  await send(ann, "winter");
  await ann.press(practice.drive);
  await expect(ann.page.locator(".words-offered button").first()).toBeVisible();
  await pickWord(ann, "tiger");
  await wordBox(ann).waitFor();
  await inspect(ann, "practice-driving");
  for (const clue of ["india", "roar", "ginger"]) {
    if (await wordBox(ann).isVisible()) await writeClues(ann, [clue]);
  }
  await ann.sees(practice.done);
  await expect(ann.page.locator(".board .answer").first()).toBeVisible();
  await inspect(ann, "practice-done");
});

test("after a game, one tap sets up and starts the nearest achievement", async ({ party }) => {
  const phones = await party(["Аня", "Боря"], RUSSIAN.small);
  const [ann] = phones;
  const { box, board } = texts("brain-train", "ru");
  await crash(phones);
  const goal = ann.button(ann.words.nextGoal({ title: box.achievements.win }));
  await goal.waitFor();
  await inspect(ann, "next-goal");
  await goal.click();
  await expect(ann.button(soloWords(ann).steps.volunteer)).toBeVisible();
  await expect(ann.page.getByRole("img", { name: board.gears({ count: 7 }), exact: true })).toBeVisible();
});
