import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, type Locator } from "@playwright/test";
import { texts } from "../../../tools/texts/node";
import type { Phone } from "./phone";

export const DESKTOP = { viewport: { width: 1440, height: 900 } };

const words = (phone: Phone) => texts("workshop", phone.language);

export const faults = (phone: Phone) =>
  phone.page.getByRole("list", { name: words(phone).faults }).getByRole("listitem");

/** A figure's cells in a report: this run's, then the previous one's. */
export function figure(phone: Phone, label: string): Locator {
  const header = phone.page.getByRole("rowheader", { name: label });
  return phone.page.getByRole("row").filter({ has: header }).first().getByRole("cell");
}

/** Goes to the workshop and starts a creation from one of the choices that it offers. */
export async function create(maker: Phone, button: string, start: string): Promise<void> {
  await maker.open("#/workshop");
  await maker.press(button);
  await maker.press(start, maker.sheet);
}

export async function isReady(maker: Phone): Promise<void> {
  await expect(maker.page.locator(".bench-status")).toContainText(words(maker).ready);
}

export async function share(maker: Phone): Promise<string> {
  await isReady(maker);
  await maker.press(words(maker).share);
  return (await maker.sheet.locator(".creation-code").textContent())!;
}

export async function simulate(maker: Phone): Promise<void> {
  await isReady(maker);
  await maker.press(words(maker).simulate);
  await expect(maker.button(words(maker).simulating)).toHaveCount(0, { timeout: 30_000 });
}

/** Opens a new table with the creation on the screen, and takes a seat at it. */
export async function play(maker: Phone, name: string): Promise<void> {
  await maker.press(words(maker).play);
  await maker.giveName();
  await expect(maker.page.getByRole("link", { name })).toBeVisible();
}

export async function download(phone: Phone, button: string): Promise<{ name: string; buffer: Buffer }> {
  const [file] = await Promise.all([phone.page.waitForEvent("download", { timeout: 60_000 }), phone.press(button)]);
  return { name: file.suggestedFilename(), buffer: readFileSync(await file.path()) };
}

export async function upload(phone: Phone, button: string, file: { name: string; buffer: Buffer }): Promise<void> {
  await phone.page.getByLabel(button).setInputFiles({ ...file, mimeType: "application/octet-stream" });
}

/** Runs one of Poppler's tools, such as `pdfinfo`, on a PDF. */
export function readPdf(tool: string, pdf: Buffer): string {
  return execFileSync(tool, tool === "pdftotext" ? ["-", "-"] : ["-"], { input: pdf, encoding: "utf8" });
}

/** Asks a server that cannot make PDFs for one. Resolves to what the browser then prints. */
export async function printThroughBrowser(phone: Phone): Promise<Buffer> {
  const dialogOpens = phone.page.evaluate(() => new Promise<void>((resolve) => (window.print = resolve)));
  await phone.press(words(phone).downloadPdf);
  await dialogOpens;
  await expect(phone.button(words(phone).printInBrowser)).toBeVisible();
  return phone.page.pdf({ preferCSSPageSize: true });
}
