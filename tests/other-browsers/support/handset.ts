import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import type { Browser } from "./browser";

const ENTER = "\uE007";

// These three run in the page.

function prepare(): void {
  const faults: string[] = [];
  Object.assign(window, { faults });
  addEventListener("error", ({ message }) => faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => faults.push(`Blocked: ${blockedURI}`));
  console.error = (...parts) => faults.push(parts.join(" "));
  // A test taps the instant that a control appears, which no person means to.
  document.documentElement.style.setProperty("--tap-guard", "0");
}

/** The middle of the first such element that a finger could reach, once it is scrolled to. */
function locate(selector: string, label: string): { x: number; y: number } | null {
  for (const element of document.querySelectorAll(selector)) {
    if (label && (element.getAttribute("aria-label") ?? element.textContent!.trim()) !== label) continue;
    for (const block of ["nearest", "center"] as const) {
      element.scrollIntoView({ block });
      const { left, top, width, height } = element.getBoundingClientRect();
      const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
      if (element.contains(document.elementFromPoint(x, y))) return { x, y };
    }
  }
  return null;
}

function overflow(): number {
  const boxes = [document.documentElement, ...document.querySelectorAll(".sheet-body")];
  return Math.max(...boxes.map((box) => box.scrollWidth - box.clientWidth));
}

/** One person's browser, worked by real clicks and keys. */
export class Handset {
  constructor(
    private readonly browser: Browser,
    private readonly browserName: string,
  ) {}

  async open(url: string): Promise<void> {
    await this.browser.open("about:blank");
    await this.browser.open(url);
    await this.run(prepare);
  }

  /** Runs a function in the page. Its arguments and its result travel as JSON. */
  async run<Args extends unknown[], Result>(work: (...args: Args) => Result, ...args: Args): Promise<Result> {
    return JSON.parse(await this.browser.evaluate(`JSON.stringify((${work})(...${JSON.stringify(args)}) ?? null)`));
  }

  has(selector: string): Promise<boolean> {
    return this.run((selector) => document.querySelector(selector) !== null, selector);
  }

  textsOf(selector: string): Promise<string[]> {
    return this.run((selector) => [...document.querySelectorAll(selector)].map((one) => one.textContent!), selector);
  }

  async waitFor(selector: string): Promise<void> {
    await expect.poll(() => this.has(selector), { message: selector }).toBe(true);
  }

  /** Resolves to whether there was anything to tap. */
  async tapIfShown(selector: string, label = ""): Promise<boolean> {
    const spot = await this.run(locate, selector, label);
    if (!spot) return false;
    const actions = [
      { type: "pointerMove", duration: 0, ...spot },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    await this.browser.perform({ type: "pointer", id: "finger", actions });
    return true;
  }

  async tap(selector: string, label = ""): Promise<void> {
    await expect.poll(() => this.tapIfShown(selector, label), { message: `${selector} ${label}` }).toBe(true);
  }

  press(label: string): Promise<void> {
    return this.tap("button:enabled", label);
  }

  /** Types over what a field holds, and presses Enter. */
  async enter(field: string, text: string): Promise<void> {
    await this.tap(field);
    await this.run((field) => document.querySelector<HTMLInputElement>(field)!.select(), field);
    const actions = [...text, ENTER].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    await this.browser.perform({ type: "key", id: "keyboard", actions });
  }

  /** Checks for errors so far and for sideways overflow. $RAILHEAD_SCREENSHOTS collects pictures. */
  async inspect(screen: string): Promise<void> {
    await expect.poll(() => this.run(() => document.fonts.status)).toBe("loaded");
    const folder = process.env.RAILHEAD_SCREENSHOTS;
    if (folder) {
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, `${this.browserName}-${screen}.png`), await this.browser.screenshot(), "base64");
    }
    expect.soft(await this.run(overflow), `${screen} overflows sideways`).toBe(0);
    expect.soft(await this.browser.evaluate("faults.splice(0).join()"), `errors by ${screen}`).toBe("");
  }
}
