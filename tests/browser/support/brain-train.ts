import { randomBytes } from "node:crypto";
import { expect, type Locator } from "@playwright/test";
import { texts } from "../../../tools/texts/node";
import { tapIfShown, whoHas, type Phone } from "./phone";
import { wordsBeginningWith, WRONG_ANSWERS } from "./word-bank";

const steps = (phone: Phone) => texts("brain-train", phone.language).steps;

export const picker = (phone: Phone) => phone.page.getByRole("group", { name: steps(phone).yourLetters });
export const associations = (phone: Phone) => phone.page.locator(".association");
export const summary = (phone: Phone) =>
  phone.page.getByRole("list", { name: texts("brain-train", phone.language).board.journey });

export const wordBox = (phone: Phone) => phone.page.locator(".word-input");

/** Checks a step's sentences. Earlier ones leave the commentary as time passes, so only the last is sought there. */
export async function isTold(phone: Phone, ...sentences: string[]): Promise<void> {
  await expect(phone.spoken).toContainText(sentences.join(" "));
  await expect(phone.page.locator(".commentary")).toContainText(sentences.at(-1)!);
}

/** A button that holds its place while its move is not allowed. */
const offered = (phone: Phone, name: string) => phone.button(name).and(phone.page.locator(":enabled"));

/** Shares a workshop file, and has the host choose it for the table. */
async function useCreation(host: Phone, kind: string, data: string): Promise<void> {
  const t = texts("shell", host.language).tableContents;
  const headers = { Authorization: `Bearer ${randomBytes(16).toString("hex")}` };
  const reply = await host.page.request.post(`${host.url}api/creations?kind=${kind}`, { headers, data });
  await expect(reply).toBeOK();
  await host.press(t.choose);
  await host.page.getByLabel(t.code).fill((await reply.json()).code);
  await host.press(t.use);
  await expect(host.page.getByRole("dialog")).toHaveCount(0);
}

/** Sets a cooperative line on which every station has this rule, given as the inside of a TOML table. */
export async function useStation(host: Phone, rule: string): Promise<void> {
  const head = 'format = 1\nkind = "brain-train-path"\nname = { en = "Line", ru = "Ветка" }\nmode = "cooperative"';
  await useCreation(host, "brain-train-path", `${head}\nside = "normal"\nstations = [{ ${rule} }, { ${rule} }]`);
}

export async function useDeck(host: Phone, words: string): Promise<void> {
  await useCreation(host, "brain-train-deck", `# format = 1\n# name = Words\n${words.replaceAll(" ", "\n")}\n`);
}

export async function cardOf(phone: Phone): Promise<string> {
  return (await phone.page.locator(".ticket-word").textContent())!;
}

export async function startGame(host: Phone): Promise<void> {
  await host.press(host.words.start);
  await host.press(steps(host).volunteer);
}

/** Sends a word, insisting if the referee only doubts it. Resolves to whether `accepted` then appeared. */
async function offer(phone: Phone, field: Locator, word: string, accepted: Locator): Promise<boolean> {
  const objection = phone.page.locator(".objection");
  await field.fill(word);
  await expect(objection).toHaveCount(0);
  await field.press("Enter");
  await expect(accepted.or(objection).first()).toBeVisible();
  if (await phone.button(steps(phone).sendAnyway).isVisible()) await phone.press(steps(phone).sendAnyway);
  else if (await objection.isVisible()) return false;
  await expect(accepted.first()).toBeVisible();
  return true;
}

/** Tries words from the bank until the station and the referee let one through. `allowed` narrows the letters. */
export async function associate(driver: Phone, allowed = /./): Promise<string> {
  await expect(picker(driver)).toBeVisible();
  const field = driver.page.getByRole("textbox", { name: steps(driver).association });
  const sent = driver.page.locator("main").filter({ hasNot: field });
  const written = associations(driver).nth(await associations(driver).count());
  const letters = await picker(driver).getByRole("button", { disabled: false }).allTextContents();
  const open = await driver.page.locator(".cell.opened").allTextContents();
  for (const word of [...letters, ...open].filter((letter) => allowed.test(letter)).flatMap(wordsBeginningWith)) {
    if (await offer(driver, field, word, written.or(sent))) return word;
  }
  throw new Error(`No word in the bank suits ${letters.join()}`);
}

export async function answer(decider: Phone, word: string): Promise<void> {
  await expect(offered(decider, steps(decider).pass)).toBeVisible();
  const answers = decider.page.locator(".board .answer");
  const marked = answers.nth(await answers.count()).or(summary(decider));
  const field = decider.page.getByRole("textbox", { name: steps(decider).guess });
  expect(await offer(decider, field, word, marked)).toBe(true);
}

const prizes = (phone: Phone) => phone.page.locator(".prizes").getByRole("button");
export const whoDrives = (phones: Phone[]) => whoHas(phones, picker);
export const whoDecides = (phones: Phone[]) => whoHas(phones, (phone) => offered(phone, steps(phone).pass));

const goOnButton = (phone: Phone) => phone.button(steps(phone).goOn);

/** Takes everyone from the shown word, through any choice that is due, to the next route or the summary. */
export async function goOn(phones: Phone[]): Promise<void> {
  const due = (phone: Phone) => goOnButton(phone).and(phone.page.locator(":enabled")).or(prizes(phone));
  const arrived = (phone: Phone) => picker(phone).or(summary(phone));
  let phone;
  do {
    phone = await whoHas(phones, (phone) => due(phone).or(arrived(phone)));
    await tapIfShown(due(phone));
  } while (!(await arrived(phone).isVisible()));

  const over = await isOver(phone);
  for (const other of phones) {
    await expect(goOnButton(other).or(prizes(other))).toHaveCount(0);
    if (over) await expect(summary(other)).toBeVisible();
  }
}

export async function isOver(phone: Phone): Promise<boolean> {
  return summary(phone).isVisible();
}

/** Plays one route in which the word is guessed at once, and returns that word. */
export async function guessRoute(phones: Phone[]): Promise<string> {
  const driver = await whoDrives(phones);
  const secret = await cardOf(driver);
  await associate(driver);
  await answer(await whoDecides(phones), secret);
  await goOn(phones);
  return secret;
}

export async function playToTheEnd(phones: Phone[]): Promise<string[]> {
  const secrets: string[] = [];
  while (!(await isOver(phones[0]))) secrets.push(await guessRoute(phones));
  return secrets;
}

/** The shortest whole game: two players, three gears and three wrong answers. Returns the word that they missed. */
export async function crash([driver, guesser]: Phone[]): Promise<string> {
  await driver.choose(texts("brain-train", driver.language).options.gears, "3");
  await startGame(driver);
  const secret = await cardOf(driver);
  for (const wrong of WRONG_ANSWERS[driver.language]) {
    await associate(driver);
    await answer(guesser, wrong);
  }
  await goOn([driver, guesser]);
  return secret;
}

/** Plays one seat among bots, taking their advice when it must answer, until the game is over. */
export async function playAmongBots(phone: Phone): Promise<void> {
  const t = steps(phone);
  const goOn = goOnButton(phone).and(phone.page.locator(":enabled"));
  const idea = phone.page.getByRole("textbox", { name: t.ideaWord });
  const proposal = phone.page.locator(".proposals .good").first();
  const due = [summary(phone), prizes(phone), goOn, picker(phone), idea, offered(phone, t.pass)];

  for (;;) {
    await expect(due.reduce((any, one) => any.or(one)).first()).toBeVisible();
    if (await isOver(phone)) return;
    const before = await phone.spoken.textContent();
    if (await goOn.isVisible()) await tapIfShown(goOn);
    else if (await prizes(phone).first().isVisible()) await prizes(phone).first().click();
    else if (await phone.button(t.openLetter).isVisible()) await giveLetter(phone);
    else if (await idea.isVisible()) await giveIdea(phone);
    else if (await picker(phone).isVisible()) await associate(phone);
    else if (await proposal.isVisible()) await proposal.click();
    else if (await offered(phone, t.askBots).isVisible()) await phone.press(t.askBots).then(() => proposal.waitFor());
    else if (await offered(phone, t.pass).isVisible()) await phone.confirm(t.pass);
    // The game moved on while we looked.
    else continue;
    await expect(phone.spoken).not.toHaveText(before!);
  }
}

export async function giveLetter(driver: Phone): Promise<void> {
  await picker(driver).getByRole("button", { disabled: false }).last().click();
  await driver.press(steps(driver).openLetter);
}

export async function giveIdea(driver: Phone): Promise<string> {
  const field = driver.page.getByRole("textbox", { name: steps(driver).ideaWord });
  // The referee allows these for every word of the built-in decks.
  const word = driver.language === "ru" ? "фантазия" : "adventure";
  expect(await offer(driver, field, word, driver.page.locator(".association.idea, .cell.revealed"))).toBe(true);
  return word;
}
