import { expect, type CDPSession, type Locator, type Page } from "@playwright/test";
import { texts } from "../../../tools/texts/node";
import type { Language } from "../../../web/src/i18n/language";
import { Pieces } from "../../../web/src/protocol/pieces";

/** Longer than the tap guard's moment. */
const SETTLING_MS = 550;

export interface Spot {
  x: number;
  y: number;
}

/** One person's browser, worked only through what the page shows. */
export class Phone {
  /** Every message that the server has sent to this browser. */
  readonly received: string[] = [];
  private devTools?: Promise<CDPSession>;

  constructor(
    readonly page: Page,
    readonly name: string,
    readonly language: Language,
    /** The front page's address. */
    readonly url: string,
  ) {
    page.on("websocket", (socket) => {
      const pieces = new Pieces();
      socket.on("framereceived", ({ payload }) => {
        const text = pieces.add(payload);
        if (text !== null) this.received.push(text);
      });
    });
  }

  get words() {
    const { home, ui, table } = texts("shell", this.language);
    return { ...home, ...ui, ...table };
  }

  /** The topmost sheet. */
  get sheet(): Locator {
    return this.page.getByRole("dialog").last();
  }

  get code(): string {
    return /#\/tv?\/(\d{6})/.exec(this.page.url())![1];
  }

  /** What a screen reader has been told. */
  get spoken(): Locator {
    return this.page.getByRole("log");
  }

  button(name: string, within: Page | Locator = this.page): Locator {
    return within.getByRole("button", { name, exact: true });
  }

  async open(route = ""): Promise<void> {
    await this.page.goto(this.url + route);
  }

  async press(name: string, within?: Locator): Promise<void> {
    await this.button(name, within).click();
  }

  /** Lifts the "Pass to" cover as a keyboard or a screen reader does, which takes no holding. */
  async uncover(name: string): Promise<void> {
    await this.button(this.words.showNow({ name })).last().press("Enter");
  }

  /** Lifts the "Pass to" cover with a finger. */
  async holdToUncover(name: string): Promise<void> {
    const button = this.button(`${this.words.itIsMe({ name })} ${this.words.hold}`);
    await button.hover();
    await this.page.mouse.down();
    await expect(button).toHaveCount(0);
    await this.page.mouse.up();
  }

  /** Runs `act` with the tap guard on, as users have it. */
  async guarded(act: () => Promise<unknown>): Promise<void> {
    const root = this.page.locator("html");
    const before = await root.evaluate(({ style }) => style.removeProperty("--tap-guard"));
    await act();
    await root.evaluate(({ style }, before) => style.setProperty("--tap-guard", before), before);
  }

  /** Switches the tap guard on for good, through reloads too. */
  async guardFromNowOn(): Promise<void> {
    await this.page.evaluate(() => {
      sessionStorage.setItem("tap-guard", "on");
      document.documentElement.style.removeProperty("--tap-guard");
    });
  }

  /** The middle of a control, once it has been in sight for long enough to take a tap. */
  async aimAt(control: Locator): Promise<Spot> {
    await control.click({ trial: true });
    await this.page.waitForTimeout(SETTLING_MS);
    const { x, y, width, height } = (await control.boundingBox())!;
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Half of a tap. The page is told that it happened at `time`, however late a busy machine delivers it. */
  async touch(type: "mousePressed" | "mouseReleased", { x, y }: Spot, time: number): Promise<void> {
    const input = await (this.devTools ??= this.page.context().newCDPSession(this.page));
    await input.send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount: 1, timestamp: time / 1000 });
  }

  /** Taps whatever is at `spot`. */
  async tapAt(spot: Spot, time = Date.now()): Promise<void> {
    await Promise.all([this.touch("mousePressed", spot, time), this.touch("mouseReleased", spot, time)]);
  }

  /** Two taps 150 ms apart, with the tap guard on. The second waits for `next` to appear, and keeps its time. */
  async doubleTap(control: Locator, next?: Locator): Promise<void> {
    const spot = await this.aimAt(control);
    await this.guarded(async () => {
      const time = Date.now();
      await this.tapAt(spot, time);
      await this.page.waitForTimeout(150);
      await next?.first().waitFor();
      await this.tapAt(spot, time + 150);
    });
  }

  /** Aims at `control`, and taps there just as `change` has put something else in its place. */
  async lateTap(control: Locator, change: () => Promise<unknown>): Promise<void> {
    const spot = await this.aimAt(control);
    const time = Date.now();
    await change();
    await this.guarded(() => this.tapAt(spot, time));
  }

  /** Presses a button that asks whether it is meant, and says that it is. */
  async confirm(name: string): Promise<void> {
    await this.press(name);
    await this.press(name, this.page.getByRole("dialog", { name, exact: true }));
  }

  /** Reaches `target` by the Tab key alone, types, and presses Enter. */
  async keyIn(target: Locator, typed = ""): Promise<void> {
    const { keyboard } = this.page;
    await expect(target).toBeVisible();
    for (let presses = 0; !(await target.evaluate((element) => element === document.activeElement)); presses++) {
      expect(presses, "The Tab key never reaches it").toBeLessThan(80);
      await keyboard.press("Tab");
    }
    await keyboard.type(typed);
    await keyboard.press("Enter");
  }

  async sees(text: string | RegExp): Promise<void> {
    await expect(this.page.locator("main").getByText(text).filter({ visible: true }).first()).toBeVisible();
  }

  async closeSheet(): Promise<void> {
    await this.button(this.words.close).last().click();
  }

  async createTable(game = texts("brain-train", this.language).box.name): Promise<void> {
    await this.open();
    await this.press(this.words.newTable, this.page.getByRole("region", { name: game }));
    await this.giveName();
  }

  async join(code: string): Promise<void> {
    await this.open(code);
    await this.giveName();
  }

  async giveName(): Promise<void> {
    await this.page.getByLabel(this.words.yourName).fill(this.name);
    await this.press(this.words.join);
    await expect(this.button(this.words.menu)).toBeVisible();
  }

  async addPlayerHere(name: string): Promise<void> {
    await this.press(this.words.addLocal);
    await this.page.getByLabel(this.words.theirName).fill(name);
    await this.press(this.words.add);
    await expect(this.page.getByRole("dialog")).toHaveCount(0);
  }

  async addBots(count: number): Promise<void> {
    const members = this.page.getByRole("list", { name: this.words.players }).getByRole("listitem");
    const before = await members.count();
    for (let added = 1; added <= count; added++) {
      await this.press(this.words.botLevels.strong);
      await expect(members).toHaveCount(before + added);
      await expect(this.button(this.words.botLevels.strong)).toHaveAttribute("aria-busy", "false");
    }
  }

  /** Picks one of a row of choices, and waits for the server to agree. */
  async choose(group: string, choice: string): Promise<void> {
    const radio = this.page
      .getByRole("group", { name: group, exact: true })
      .getByRole("radio", { name: choice, exact: true });
    await radio.click();
    await expect(radio).toBeChecked();
  }

  async switchOn(label: string): Promise<void> {
    const toggle = this.page.getByRole("switch", { name: label });
    await toggle.click();
    await expect(toggle).toBeChecked();
  }

  /** Opens the sheet about one member, in a game or in the lobby. */
  async manage(name: string): Promise<void> {
    if (!(await this.button(this.words.manage({ name })).isVisible())) await this.press(this.words.menu);
    await this.press(this.words.manage({ name }));
  }
}

/** The first of `phones` to show what `sought` finds. */
export async function whoHas(phones: Phone[], sought: (phone: Phone) => Locator): Promise<Phone> {
  let found: Phone | undefined;
  const look = async () => {
    const shown = await Promise.all(phones.map((phone) => sought(phone).first().isVisible()));
    return (found = phones[shown.indexOf(true)]);
  };
  await expect.poll(look, { intervals: [20] }).toBeDefined();
  return found!;
}

/** Presses a button that a clock or another player may take away at any moment, if it is still there. */
export async function tapIfShown(button: Locator): Promise<void> {
  await button.evaluateAll((buttons: HTMLElement[]) => buttons[0]?.click());
}
