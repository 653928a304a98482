import { texts } from "../../tools/texts/node";
import { associate, cardOf, summary, wordBox } from "./support/brain-train";
import { Pupil, workbookOf } from "./support/classroom";
import { expect, TV_SCREEN } from "./support/fixtures";
import { cutOff } from "./support/inspect";
import { test } from "./support/slow-clocks";
import { create, download, isReady, upload } from "./support/workshop";

const { desk, refusals } = texts("shell", "en");
const { steps, report, board, words, class: lesson } = texts("brain-train", "en");
const { deck } = texts("brain-train-workshop", "en");

const TERMS = ["photosynthesis", "chlorophyll", "mitochondria", "chromosome", "membrane", "organism", "bacteria"];
TERMS.push("respiration", "ecosystem", "vertebrate", "skeleton", "predator", "cytoplasm", "evolution");

const WORKBOOK = workbookOf([
  ["Biology, year 8: terms for the test"],
  [],
  ["No.", "Term", "What it means"],
  ...TERMS.map((term, at) => [
    `${at + 1}.`,
    at % 2 ? ` ${term.toUpperCase()} ` : term,
    `see page ${at + 20} of the book`,
  ]),
  ["15.", "Membrane", "the same again, by mistake"],
]);

/** Most of the class goes on, and the decider makes any choice that the station brings. */
async function goOn(pupils: Pupil[]): Promise<void> {
  const [first] = pupils;
  await first.client.until(() => first.view.route?.secret);
  const route = first.view.route!.number;
  for (const pupil of pupils.slice(0, 21)) await pupil.act({ type: "go_on" });
  await first.client.until(() => first.view.phase !== "showing");
  const { choice } = first.view;
  if (choice) await pupils.find(({ seat }) => seat === choice.seat)!.act({ type: "choose", option: choice.options[0] });
  await first.client.until(() => first.view.result ?? first.view.route!.number > route);
}

test("a teacher takes an untidy workbook through Play and the TV screen to a game of 40 and its CSV", async ({
  phone,
  server,
}) => {
  test.slow();
  const tv = await phone("Teacher", { viewport: TV_SCREEN });
  const ann = await phone("Ann", { viewport: { width: 320, height: 568 } });
  const pupils: Pupil[] = [];
  const found: string[][] = [];

  await test.step("the house rule keeps the long words", async () => {
    await create(tv, texts("brain-train", "en").deckCraft.create, deck.blank);
    await upload(tv, deck.upload, { name: "biology.xlsx", buffer: WORKBOOK });
    await tv.press(deck.keepThem);
    await expect(tv.page.locator(".deck-words > li")).toHaveText(TERMS);
    await isReady(tv);
  });

  await test.step("the teacher hosts from the TV, and the class joins", async () => {
    await tv.press(texts("workshop", "en").play);
    await tv.page.getByRole("link", { name: tv.words.tvScreen }).click();
    await tv.sees(words.houseRule({ shortest: 4, longest: 14 }));
    expect(await cutOff(tv, ".platform-ticket")).toEqual([]);
    await tv.press(desk.hostHere);
    await tv.press(tv.words.join, tv.sheet);
    await ann.join(tv.code);
    const names = ["=2+2", "Stinky", ...Array.from({ length: 37 }, (_, at) => `Пётр ${at + 1}`)];
    for (const name of names) pupils.push(await Pupil.join(server.url, tv.code, name));

    await tv.press(desk.title);
    await tv.switchOn(texts("brain-train", "en").options.hourglass);
    await tv.page.getByRole("switch", { name: desk.chat }).click();
    await tv.manage("Stinky");
    await tv.sheet.getByLabel(tv.words.name, { exact: true }).fill("Bob");
    await tv.press(tv.words.save);
    await expect(tv.page.getByRole("dialog")).toHaveCount(1);
    await tv.closeSheet();
    expect(await pupils[1].client.ask("chat", { text: "psst" })).toMatchObject({ code: "chat_off" });
    await ann.press(ann.words.chat);
    await ann.sheet.getByText(refusals.chat_off).waitFor();
    await ann.closeSheet();

    await tv.page.reload();
    for (const screen of [tv, ann]) await screen.sees(words.houseRule({ shortest: 4, longest: 14 }));
    await tv.sees(desk.playerCount({ count: 40 }));
    expect(await cutOff(tv, ".platform-names > li, .platform-ticket")).toEqual([]);
    await tv.press(tv.words.start);
  });

  await test.step("a phone of 320 px drives, and the TV ranks what 39 propose", async () => {
    await ann.press(lesson.volunteer);
    const secret = await cardOf(ann);
    expect(TERMS).toContain(secret);
    await expect(tv.page.locator(".cell")).toHaveCount(14);
    expect(await cutOff(ann, ".cell, .letter, .ticket", { sideways: true })).toEqual([]);
    const association = await associate(ann);

    const decoys = TERMS.filter((term) => term !== secret);
    for (const [at, pupil] of pupils.slice(20).entries()) await pupil.act({ type: "propose", word: decoys[at % 13] });
    for (const pupil of pupils.slice(0, 20)) await pupil.act({ type: "propose", word: secret });
    await expect(tv.page.getByRole("list", { name: board.proposals }).getByRole("listitem").first()).toHaveText(
      `${secret} 20`,
    );
    expect(await cutOff(tv, ".ranking li, .ranking > p, .crew > li")).toEqual([]);
    await pupils[30].act({ type: "answer", word: secret, anyway: true });
    await expect(ann.page.locator(".cell.revealed").first()).toBeVisible();
    expect(await cutOff(ann, ".cell", { sideways: true })).toEqual([]);
    found.push([secret, "Ann", association, "'=2+2"]);
    await goOn(pupils);
  });

  await test.step("others drive in turn, to the end of the line", async () => {
    while (!pupils[0].view.result) {
      const { driver: seat } = pupils[0].view.route!;
      const driver = pupils.find((pupil) => pupil.seat === seat)!;
      const association = await driver.associate();
      const secret = driver.own.card!;
      // The last route's association may read the same.
      await ann.page.getByRole("img", { name: board.progress({ passed: found.length, routes: 8 }) }).waitFor();
      await ann.sees(association);
      if (found.length === 1) await ann.sees(steps.tips.guess({ shortest: 4, longest: 14 }));
      await wordBox(ann).fill(secret);
      await ann.press(steps.propose);
      await driver.client.until(() => driver.view.route!.proposals.length > 0);
      await expect(tv.page.locator(".ranking")).toContainText(secret);
      expect(await cutOff(tv, ".ranking li")).toEqual([]);
      await pupils
        .find((pupil) => pupil.seat === driver.view.decider)!
        .act({ type: "answer", word: secret, anyway: true });
      found.push([secret, driver.name.replace("Stinky", "Bob").replace("=", "'="), association, "Ann"]);
      await goOn(pupils);
    }
    expect(new Set(found.map(([, driver]) => driver)).size).toBe(8);
  });

  await test.step("the teacher gets each word, its association and who found it", async () => {
    await expect(summary(tv)).toContainText(report.foundWith({ name: "=2+2", count: 19 }));
    expect(await cutOff(tv, ".leg, .leg h3")).toEqual([]);
    await tv.press(report.title);
    await expect(tv.sheet.getByRole("rowheader")).toHaveText(found.map(([secret]) => secret));
    const csv = (await download(tv, report.save)).buffer.toString();
    const [header, ...rows] = csv.trimEnd().split("\r\n");
    expect(header).toMatch(/^\ufeff"No\.","Word"/);
    const cells = rows.map((row) => JSON.parse(`[${row}]`));
    expect(cells.map((row) => [row[1], row[2], row[3], row[9]])).toEqual(found);
  });

  await test.step("the next game is for those who have not driven", async () => {
    await tv.closeSheet();
    await tv.press(tv.words.playAgain);
    await tv.sees(lesson.yetToDrive({ count: 32 }));
    await ann.sees(lesson.othersFirst);
  });

  for (const { client } of pupils) client.close();
});
