import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { associations, crash } from "./support/brain-train";
import { expect, test } from "./support/fixtures";
import { BINARY } from "./support/server";

test("a replay steps, scrubs, shows the secrets, and travels as a link and a file", async ({ party, phone }) => {
  const [ann, bob] = await party(["Ann", "Bob"]);
  const { code } = ann;
  const secret = await crash([ann, bob]);
  await bob.page.getByRole("link", { name: "Replay" }).click();
  await expect(bob.page.locator(".ticket-word").first()).toHaveText(secret);
  await bob.press("Next step");
  await bob.sees("Ann drives.");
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
});

test("a record moves to another device by link and by file", async ({ party, phone }) => {
  const [ann, bob] = await party(["Ann", "Bob"]);
  await crash([ann, bob]);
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
