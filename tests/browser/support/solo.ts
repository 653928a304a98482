import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { texts } from "../../../tools/texts/node";
import { associations, wordBox } from "./brain-train";
import type { Phone } from "./phone";

export const soloWords = ({ language }: Phone) => ({
  ...texts("brain-train-solo", language),
  entrance: texts("brain-train", language).entrance,
  steps: texts("brain-train", language).steps,
});

export const sharedText = (phone: Phone) => phone.page.locator(".share-text");

export function secretsOf(language: string, date: string): string[] {
  const rows = readFileSync(`content/brain-train/daily/${language}/${date.slice(0, 7)}.txt`, "utf8").split("\n");
  return rows.filter((row) => row.startsWith(date)).map((row) => row.split(" ")[1]);
}

export async function follow(phone: Phone, link: string): Promise<void> {
  await phone.page.getByRole("link", { name: link }).click();
}

export async function send(phone: Phone, word: string): Promise<void> {
  await wordBox(phone).fill(word);
  await wordBox(phone).press("Enter");
}

export async function guessRoutes(phone: Phone, secrets: string[]): Promise<void> {
  for (const secret of secrets) {
    await send(phone, secret);
    await phone.press(soloWords(phone).steps.goOn);
  }
}

export async function pickWord(phone: Phone, secret: string): Promise<void> {
  const { pick } = soloWords(phone);
  await phone.page.getByRole("textbox", { name: pick.own }).fill(secret);
  await phone.press(pick.take);
}

export async function writeClues(phone: Phone, clues: readonly string[]): Promise<void> {
  for (const clue of clues) {
    await send(phone, clue);
    await expect(associations(phone).last()).toHaveText(clue);
  }
}
