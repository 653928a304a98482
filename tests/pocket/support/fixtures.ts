import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect, type BrowserContext, type BrowserContextOptions, type Page } from "@playwright/test";
import { texts } from "../../../tools/texts/node";
import { Phone } from "../../browser/support/phone";
import { Server } from "../../browser/support/server";
import { BUILT } from "./build";
import { StaticHost } from "./static-host";

export const SINGLE_FILE = pathToFileURL(join(BUILT, "railhead.html")).href;

interface DeviceOptions extends BrowserContextOptions {
  language?: string;
  /** The front page's address, if it is not the static host's. */
  url?: string;
  /** In place of a new one. */
  context?: BrowserContext;
}

interface Fixtures {
  host: StaticHost;
  server: Server;
  /** A new browser with nothing stored. The test fails if a page throws or calls on another origin. */
  device(name: string, options?: DeviceOptions): Promise<Phone>;
}

/** A test clicks the instant that a control appears, which no person means to. */
function switchTapGuardOff(): void {
  addEventListener("DOMContentLoaded", () => document.documentElement.style.setProperty("--tap-guard", "0"));
}

export const test = base.extend<Fixtures>({
  host: async ({}, use) => {
    const host = new StaticHost();
    await host.start();
    await use(host);
    host.stop();
  },

  server: async ({}, use) => {
    const server = await Server.start();
    await use(server);
    await server.dispose();
  },

  device: async ({ browser, host }, use) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (name, { language = "en", url = host.url, context: given, ...options } = {}) => {
      const context = given ?? (await browser.newContext({ locale: language, reducedMotion: "reduce", ...options }));
      contexts.push(context);
      await context.addInitScript(switchTapGuardOff);
      context.on("weberror", (error) => faults.push(`${name}: ${error.error().stack}`));
      context.on("request", (request) => {
        const address = request.url();
        if (/^(http|file)/.test(address) && !address.startsWith(url)) faults.push(`${name} called on ${address}`);
      });
      return new Phone(await context.newPage(), name, language, url);
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

export const pocketWords = (phone: Phone) => texts("pocket", phone.language);
export const gameName = (phone: Phone, game: "totems" | "brain-train") =>
  game === "totems" ? texts(game, phone.language).name : texts(game, phone.language).box.name;
export const alertOf = (phone: Phone, text: string) => phone.page.getByRole("alert").filter({ hasText: text });

const inPage = (phone: Phone, page: Page) => new Phone(page, phone.name, phone.language, phone.url);

/** Another tab of the same browser. */
export async function newTab(phone: Phone, route = ""): Promise<Phone> {
  const tab = inPage(phone, await phone.page.context().newPage());
  await tab.open(route);
  return tab;
}

export async function openTv(phone: Phone): Promise<Phone> {
  const opened = phone.page.context().waitForEvent("page");
  await phone.page.getByRole("link", { name: phone.words.tvScreen }).click();
  const tv = inPage(phone, await opened);
  await tv.page.setViewportSize({ width: 1280, height: 720 });
  await expect(tv.page.locator(".tv-address")).toBeVisible();
  return tv;
}

/** Ends the tab's process, which gives the page no chance to tidy up. */
export async function kill({ page }: Phone): Promise<void> {
  const devTools = await page.context().newCDPSession(page);
  const crashed = page.waitForEvent("crash");
  devTools.send("Page.crash").catch(() => undefined);
  await crashed;
  await page.close();
}

/** Makes time pass faster for the engine in this tab, so that its bots take less of it. */
export async function hurry({ page }: Phone, times: number): Promise<void> {
  await expect.poll(() => page.workers().length).toBe(1);
  await page.workers()[0].evaluate((times) => {
    const now = performance.now.bind(performance);
    const setRealTimeout = setTimeout;
    const start = now();
    performance.now = () => start + (now() - start) * times;
    Object.assign(globalThis, { setTimeout: (run: () => void, ms: number) => setRealTimeout(run, ms / times) });
  }, times);
}

export async function playWithBots(phone: Phone, game: "totems" | "brain-train"): Promise<void> {
  await phone.press(phone.words.withBots, phone.page.getByRole("region", { name: gameName(phone, game) }));
}

/** Resolves to the file that `act` downloads. */
export async function downloaded({ page, name }: Phone, act: () => Promise<unknown>): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  const path = test.info().outputPath(`${name}-${download.suggestedFilename()}`);
  await download.saveAs(path);
  return path;
}

export const members = (phone: Phone) =>
  phone.page.getByRole("list", { name: phone.words.players }).getByRole("listitem");

export { expect };
