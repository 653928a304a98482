import { expect } from "@playwright/test";
import { Line } from "./line";
import type { Phone, Spot } from "./phone";
import { wordsBeginningWith, WRONG_ANSWERS } from "./word-bank";

/** Brain Train's card and letters, and a hand in Totems. */
const SECRETS = ".ticket-word, .letter-picker, .tt-controls .tt-reward, .tt-choose-turn";
const LOOKING_MS = 480;
/** A finger lands this long after its owner last looked. */
const REACTION_MS = 120;
const DOUBLE_TAP_MS = 150;

/** What a watcher inside the page keeps for the monkey. */
interface Watch {
  /** The label of the control that the next taps are meant for. */
  meant: string;
  /** A cover is being held down. */
  asking: boolean;
  labelOf(control: Element): string;
}

declare global {
  interface Window {
    watch: Watch;
    reportFault(fault: string): void;
  }
}

interface Target extends Spot {
  label: string;
  kind: "cover" | "main" | "other";
}

export interface Aim extends Target {
  lookedAt: number;
}

/** The same choices for the same seed. */
export class Dice {
  constructor(private state: number) {}

  /** From 0 up to 1. */
  roll(): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return this.state / 2 ** 32;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[Math.floor(this.roll() * choices.length)];
  }
}

/** Runs in the page. Reports each tap that reaches a control it was not meant for, and each secret that nobody asked for. */
function watchPage(secrets: string | null): void {
  const labelOf = (control: Element) =>
    control.getAttribute("data-meaning") ?? control.getAttribute("aria-label") ?? control.textContent!;
  const watch = (window.watch = { meant: "", asking: false, labelOf });

  // The tap guard listens on the window, so the document hears only what it lets through.
  const checkTap = ({ target, isTrusted }: Event) => {
    const control = (target as Element).closest("button, a, label, [data-clickable]:not(dialog)");
    if (!isTrusted || !control || labelOf(control) === watch.meant) return;
    window.reportFault(`A tap meant for "${watch.meant}" pressed "${labelOf(control)}"`);
  };
  document.addEventListener("click", checkTap, true);

  let wordsBefore: string[] = [];
  const checkSecrets = () => {
    const words = [...document.querySelectorAll(secrets!)].map((shown) =>
      shown.matches(".tt-reward, .tt-choose-turn") ? "a hand" : shown.textContent!.toLowerCase(),
    );
    const unasked = watch.asking ? undefined : words.find((word) => !wordsBefore.includes(word));
    if (unasked !== undefined) window.reportFault(`Nobody asked to see ${unasked}`);
    wordsBefore = words;
  };
  if (secrets)
    new MutationObserver(checkSecrets).observe(document, { subtree: true, childList: true, characterData: true });
}

/** Runs in the page. The controls of the game, or of the topmost sheet, that a finger can reach. */
function findTargets(): Target[] {
  const scope = [...document.querySelectorAll("main, dialog[open]")].at(-1);
  const controls = scope?.querySelectorAll(
    "button:enabled:not(.for-keyboards), label, [data-clickable]:not(button, a, dialog)",
  );
  return [...(controls ?? [])].flatMap<Target>((control) => {
    const { left, top, width, height } = control.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    if (document.elementFromPoint(x, y)?.closest("button, label, [data-clickable]") !== control) return [];
    const label = window.watch.labelOf(control);
    const firstPick = ".dock:not(:has(.primary:enabled)) :is(.letter, .holder label:not(:has(:checked)))";
    const main = `.primary, .good, .tt-choice, .prizes *, ${firstPick}`;
    if (control.matches(".hold")) return { x, y, label, kind: "cover" };
    return { x, y, label, kind: control.matches(main) ? "main" : "other" };
  });
}

/** Plays one device at random, through what its screen shows, and as clumsily as people do. */
export class Monkey {
  private hintsMeant = 0;

  private constructor(
    readonly phone: Phone,
    private readonly line: Line,
    private readonly dice: Dice,
    private readonly faults: string[],
  ) {}

  /** Call it before the phone opens a page. */
  static async sitAt(phone: Phone, dice: Dice, shared: boolean): Promise<Monkey> {
    const faults: string[] = [];
    await phone.page.exposeFunction("reportFault", (fault: string) => faults.push(fault));
    await phone.page.addInitScript(watchPage, shared ? SECRETS : null);
    return new Monkey(phone, await Line.tap(phone.page), dice, faults);
  }

  /** The actions that this device has sent, each counted once however often it was sent again. */
  get actions(): string[] {
    const commands = this.line.commands as { id: string; action?: { type: string } }[];
    return [...new Map(commands.map(({ id, action }) => [id, action?.type])).values()].filter(
      (type) => type !== undefined,
    );
  }

  /** Forgets the taps that set the table up. */
  begin(): void {
    this.faults.length = 0;
  }

  expectNoFault(): void {
    expect(this.faults).toEqual([]);
    const hints = this.actions.filter((type) => type === "call_hint");
    expect(hints.length, "A hint was spent unmeant").toBeLessThanOrEqual(this.hintsMeant);
  }

  /** Whether the screen offers an obvious next step, or has a sheet to be dealt with first. */
  async hasNextStep(): Promise<boolean> {
    if (await this.phone.sheet.isVisible()) return true;
    const targets = await this.phone.page.evaluate(findTargets);
    return targets.some(({ kind }) => kind === "main" || kind === "cover");
  }

  /** The driver's word, if this screen shows it. */
  async wordInSight(): Promise<string | undefined> {
    return (await this.phone.page.locator(".letter-picker").allTextContents()).at(0);
  }

  /** Fills the word box, if there is one: with an association for a driver, else with a guess that may be `secret`. */
  async type(secret: string | undefined): Promise<void> {
    const letters = await this.phone.page.locator(".letter:enabled").allTextContents();
    const guesses = [...WRONG_ANSWERS.en, ...(secret ? [secret, secret, secret] : [])];
    const word = this.dice.pick(letters.length > 0 ? letters.flatMap(wordsBeginningWith) : guesses) ?? "journey";
    await this.phone.page.locator("main .word-input").evaluateAll((fields: HTMLInputElement[], word) => {
      for (const field of fields) {
        field.value = word;
        field.dispatchEvent(new Event("input", { bubbles: true }));
      }
    }, word);
  }

  look(): Promise<void> {
    return this.phone.page.waitForTimeout(LOOKING_MS);
  }

  /** Picks a control, mostly the obvious one. */
  async aim(): Promise<Aim | undefined> {
    const lookedAt = Date.now();
    const targets = await this.phone.page.evaluate(findTargets);
    const obvious = targets.filter(({ kind }) => kind === "main" || kind === "cover");
    const target = this.dice.pick(obvious.length > 0 && this.dice.roll() < 0.8 ? obvious : targets);
    return target && { ...target, lookedAt };
  }

  /** Taps where it aimed, whatever is there by now. */
  async tap(aim: Aim, times: 1 | 2): Promise<void> {
    if (/(Idea|Letter)$/.test(aim.label)) this.hintsMeant += 1;
    await this.phone.page.evaluate((label) => void (window.watch.meant = label), aim.label);
    await this.phone.tapAt(aim, aim.lookedAt + REACTION_MS);
    if (times === 1) return;
    await this.phone.page.waitForTimeout(DOUBLE_TAP_MS);
    await this.phone.tapAt(aim, aim.lookedAt + REACTION_MS + DOUBLE_TAP_MS);
  }

  /** Holds a cover down until it lifts, or for as long as anyone would. */
  async hold(aim: Aim): Promise<void> {
    const { page } = this.phone;
    const cover = await page.evaluateHandle(({ x, y }) => document.elementFromPoint(x, y)?.closest(".hold"), aim);
    await page.evaluate((label) => Object.assign(window.watch, { meant: label, asking: true }), aim.label);
    await this.phone.touch("mousePressed", aim, aim.lookedAt + REACTION_MS);
    const stillFilling = () => cover.evaluate((cover) => cover?.isConnected && cover.matches(".holding"));
    await expect.poll(stillFilling, { intervals: [50] }).toBeFalsy();
    await this.phone.touch("mouseReleased", aim, Date.now());
    await page.evaluate(() => void (window.watch.asking = false));
  }

  /** Something else takes the next step, as a clock or another player's hand would. */
  async letTheGameMoveOn(): Promise<void> {
    const next = this.phone.page.locator(".dock .primary:enabled:not(.hold)");
    await next.evaluateAll((buttons: HTMLElement[]) => buttons[0]?.click());
  }

  async drop(): Promise<void> {
    await this.line.cut();
  }

  async reload(): Promise<void> {
    await this.phone.page.reload();
    await this.phone.page.locator(".online-lamp").waitFor();
  }
}
