import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { encode } from "uqr";
import { toLinks } from "../../web/src/record/transfer";
import { answer, associate, associations, crash, goOn, startGame } from "./support/brain-train";
import { expect, test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { Line } from "./support/line";
import { BINARY } from "./support/server";

test("a replay steps, scrubs, shows the secrets, and travels as a link and a file", async ({ party, phone }) => {
  const [ann, bob] = await party(["Ann", "Bob"]);
  const { code } = ann;
  const secret = await crash([ann, bob]);
  await bob.page.getByRole("link", { name: "Replay" }).click();
  await expect(bob.page.locator(".ticket-word").first()).toHaveText(secret);
  await bob.press("Next step");
  await bob.sees("Ann drives first.");
  await bob.page.keyboard.press("ArrowRight");
  await expect(associations(bob)).toHaveCount(1);
  await bob.page.getByRole("slider").press("End");
  await bob.sees("The train has crashed");

  await bob.press("Share this replay");
  const link = await bob.page.getByLabel("Link", { exact: true }).inputValue();
  expect(link).not.toContain(code);
  await bob.closeSheet();
  const friend = await phone("Cat");
  await friend.page.goto(link);
  await expect(friend.page.locator(".ticket-word").first()).toHaveText(secret);

  const downloading = bob.page.waitForEvent("download");
  await bob.page.getByRole("link", { name: "Download the game" }).click();
  const file = await (await downloading).path();
  expect(readFileSync(file, "utf8")).not.toContain(`"${code}"`);
  expect(execFileSync(BINARY, ["replay", file], { encoding: "utf8" }).toLowerCase()).toContain(secret);

  await friend.open();
  await friend.page.getByLabel("Open a saved game").setInputFiles(file);
  await expect(friend.page.locator(".ticket-word").first()).toHaveText(secret);
  await friend.page.reload();
  await expect(friend.page.locator(".ticket-word").first()).toHaveText(secret);
  await friend.open();
  await friend.page
    .getByLabel("Open a saved game")
    .setInputFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from("{}") });
  await friend.sees("This file is not a saved game");
});

test("only the host can delete a game, and its link then leads nowhere", async ({ party }) => {
  const [ann, bob] = await party(["Ann", "Bob"]);
  await crash([ann, bob]);
  await ann.press("Change set-up");
  await bob.sees("Past games");
  await expect(bob.button("Delete")).toHaveCount(0);
  await bob.page.getByRole("link", { name: /Replay/ }).click();
  await expect(bob.page.getByRole("slider")).toBeVisible();

  await ann.confirm("Delete");
  await expect(ann.page.getByText("Past games")).toHaveCount(0);
  await bob.page.reload();
  await bob.sees("its host has deleted it");
  await bob.open("#/record");
  await bob.sees("Its replay was deleted");
  await expect(bob.page.getByRole("link", { name: /Brain Train/ })).toHaveCount(0);
});

test("a record moves to another device by phrase, by link and by file", async ({ party, phone }) => {
  const [ann, bob] = await party(["Ann", "Bob"]);
  await crash([ann, bob]);
  await bob.press("Show");
  await expect(bob.sheet.getByText("Everything is saved on the server.")).toBeVisible();
  const byPhrase = await phone("Bob");
  await byPhrase.open("#/locker");
  const words = await bob.sheet.getByRole("listitem").allTextContents();
  await byPhrase.page.getByLabel("The six words of your phrase").fill(words.join(" "));
  await byPhrase.press("Restore");
  await byPhrase.page.getByRole("link", { name: "My record" }).click();
  await byPhrase.sees("Brain Train · Lost");
  await bob.press("Close");
  await inspect(bob, "phrase-after-a-game");

  await bob.open("#/record");
  const saving = bob.page.waitForEvent("download");
  await bob.press("Save as a file");
  const file = await (await saving).path();
  await bob.press("Get a link");

  const byLink = await phone("Bob");
  await byLink.page.goto(await bob.page.getByLabel("Link", { exact: true }).inputValue());
  await byLink.press("Add to my record");
  await byLink.sees("Together, 0 of 1 word guessed");

  const byFile = await phone("Bob");
  await byFile.open("#/record");
  await byFile.page.getByLabel("Load a file").setInputFiles(file);
  await expect(byFile.spoken).toContainText("1 game added.");
  await byFile.page.reload();
  await byFile.sees("Brain Train · Lost");

  const spoiled = Buffer.from(readFileSync(file, "utf8").replace('"achievements":[]', '"achievements":7'));
  await byFile.page
    .getByLabel("Load a file")
    .setInputFiles({ name: "r.json", mimeType: "application/json", buffer: spoiled });
  await expect(byFile.page.getByRole("alert")).toHaveText("That is not a Railhead record.");
});

test("a replay names who held a seat at each step, and a game left just before its end is recorded", async ({
  party,
  phone,
}) => {
  const [ann, bob] = await party(["Ann", "Bob"]);
  await ann.choose("Gears", "3");
  await startGame(ann);
  await associate(ann);
  await answer(bob, "helicopter");

  const dan = await phone("Dan");
  const line = await Line.tap(dan.page);
  await dan.join(ann.code);
  await bob.page.close();
  await ann.manage("Bob");
  await ann.confirm("Give this seat to Dan");
  await expect(ann.page.getByRole("dialog")).toHaveCount(1);
  await ann.closeSheet();
  for (const wrong of ["submarine", "telescope"]) {
    await associate(ann);
    if (wrong === "submarine") await answer(dan, wrong);
  }
  await dan.page.getByLabel("Your guess").fill("telescope");
  await expect(dan.button("Answer")).toBeEnabled();
  line.loseReplies();
  await dan.press("Answer");
  await goOn([ann]);

  await dan.open("#/record");
  await dan.sees("Brain Train · Lost");
  await expect(dan.page.locator(".ledger")).not.toContainText("with bots");

  await dan.page.getByRole("link", { name: /Brain Train/ }).click();
  const caption = dan.page.locator(".replay-caption");
  const steps = Number(await dan.page.getByRole("slider").getAttribute("max"));
  const captions: string[] = [];
  for (let step = 1; step <= steps; step++) {
    await dan.press("Next step");
    await dan.sees(`Step ${step + 1} of`);
    captions.push((await caption.textContent())!);
  }
  expect(captions.find((said) => /helicopter/i.test(said))).toContain("Bob");
  expect(captions.find((said) => /submarine/i.test(said))).toContain("Dan");
});

test("a long record is shown as QR codes that between them hold every game", async ({ phone, server }) => {
  const games = Array.from({ length: 40 }, (_, index) => ({
    replay: randomBytes(16).toString("base64url"),
    game: "totems",
    endedAt: 1_700_000_000_000 - index * 3_456_789,
    won: index % 3 === 0,
    withBots: false,
    players: ["Ann", "Bob"],
    summary: { rounds: 10 + (index % 7) },
  }));
  const ann = await phone("Ann", { viewport: { width: 390, height: 844 } });
  await ann.page.addInitScript((stored) => localStorage.setItem("railhead.record", stored), JSON.stringify(games));
  await ann.open("#/record");
  await ann.press("Get a link");

  const address = `${server.url}#/record/`;
  const links = toLinks(games, 900 - address.length).map((part) => address + part);
  const other = await phone("Ann");
  for (const [index, link] of links.entries()) {
    if (index > 0) await ann.press("Next code");
    await expect(ann.sheet).toContainText(`Code ${index + 1} of ${links.length}`);
    const { data } = encode(link, { border: 3, ecc: "M" });
    const drawn = await ann.sheet.locator(".qr path").getAttribute("d");
    expect(drawn!.match(/M/g)).toHaveLength(data.flat().filter(Boolean).length);
    await other.page.goto(link);
    await other.press("Add to my record");
    await other.page.waitForURL("**/record");
  }
  await inspect(ann, "record-codes");
  await expect(other.page.locator(".ledger > li")).toHaveCount(games.length);
});
