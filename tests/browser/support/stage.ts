import { expect, type Page } from "@playwright/test";
import { Pieces } from "../../../web/src/protocol/pieces";

export interface Poster {
  kind: string;
  text: string;
  /** The properties that its animations change. */
  animated: string[];
  overBoard: boolean;
  takesTaps: boolean;
  noisesBefore: number;
}

interface Recording {
  posters: Poster[];
  /** How many oscillators and noises have been started. */
  tones: number;
  noises: number;
  /** What is connected to the speakers. */
  channels: Set<GainNode>;
}

declare const recording: Recording;

function startRecording(): void {
  const record: Recording = { posters: [], tones: 0, noises: 0, channels: new Set() };
  Object.assign(window, { recording: record });

  const NOT_PROPERTIES = ["offset", "computedOffset", "easing", "composite"];
  let last = "";
  new MutationObserver(() => {
    const poster = document.querySelector<HTMLElement>("[data-moment]");
    const text = poster?.textContent!.trim() ?? "";
    if (poster && text !== last) {
      const frames = poster
        .getAnimations({ subtree: true })
        .flatMap(({ effect }) => (effect as KeyframeEffect).getKeyframes());
      const floor = poster.closest(".railway")!.getBoundingClientRect().bottom;
      record.posters.push({
        kind: poster.dataset.moment!,
        text,
        animated: [...new Set(frames.flatMap(Object.keys))].filter((key) => !NOT_PROPERTIES.includes(key)),
        overBoard: floor > document.querySelector(".board")!.getBoundingClientRect().top,
        takesTaps: getComputedStyle(poster).pointerEvents !== "none",
        noisesBefore: record.noises,
      });
    }
    last = text;
  }).observe(document, { subtree: true, childList: true, characterData: true });

  function before(prototype: object, method: string, note: (node: GainNode, argument: unknown) => unknown): void {
    const original = Reflect.get(prototype, method);
    Reflect.set(prototype, method, function (this: GainNode, ...given: unknown[]) {
      note(this, given[0]);
      return original.apply(this, given);
    });
  }
  before(OscillatorNode.prototype, "start", () => record.tones++);
  before(AudioBufferSourceNode.prototype, "start", () => record.noises++);
  before(AudioNode.prototype, "connect", (node, to) => to === node.context.destination && record.channels.add(node));
  before(AudioNode.prototype, "disconnect", (node) => record.channels.delete(node));
}

/** All that a page has shown and sounded since it loaded, so that a test need not catch it in passing. */
export class Stage {
  private constructor(private readonly page: Page) {}

  /** Call it before the page is opened. */
  static async record(page: Page): Promise<Stage> {
    await page.addInitScript(startRecording);
    return new Stage(page);
  }

  posters(): Promise<Poster[]> {
    return this.page.evaluate(() => recording.posters);
  }

  async hasShown(kind: string, text: string | RegExp): Promise<void> {
    await expect
      .poll(() => this.posters())
      .toContainEqual(expect.objectContaining({ kind, text: expect.stringMatching(text) }));
  }

  sounds(): Promise<{ tones: number; noises: number }> {
    return this.page.evaluate(() => ({ tones: recording.tones, noises: recording.noises }));
  }

  /** The gain of each channel that reaches the speakers, rising. */
  gains(): Promise<number[]> {
    return this.page.evaluate(() => [...recording.channels].map(({ gain }) => Number(gain.value.toFixed(2))).sort());
  }
}

/** Tells a page that every hourglass has this long left, while the server's own runs on. */
export async function shortenSand(page: Page, leftMs: number): Promise<void> {
  await page.routeWebSocket(/\/ws$/, (socket) => {
    const pieces = new Pieces();
    socket.connectToServer().onMessage((piece) => {
      const text = pieces.add(piece);
      if (text === null) return;
      const message = JSON.parse(text);
      if (message.clock?.kind === "hourglass") message.clock.left_ms = leftMs;
      socket.send(JSON.stringify(message));
    });
  });
}
