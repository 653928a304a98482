import { expect, type Page, type WebSocketRoute } from "@playwright/test";
import { Pieces } from "../../../web/src/protocol/pieces";

/** A page's way to the server, which a test can spoil. A new socket always starts in working order. */
export class Line {
  /** The commands that the page has sent, delivered or not. */
  readonly commands: { id: string; type: string }[] = [];
  private readonly messages: { id?: string; prompt?: number; error?: { code: string } }[] = [];
  private current!: { page: WebSocketRoute; server: WebSocketRoute; up: boolean; down: boolean };

  static async tap(page: Page): Promise<Line> {
    const line = new Line();
    await page.routeWebSocket(/\/ws$/, (socket) => line.carry(socket));
    return line;
  }

  /** Sends an action that the page does not offer, for the latest prompt, and resolves to the code of its refusal. */
  async forge(seat: number, action: object): Promise<string | undefined> {
    const { prompt } = this.messages.findLast((message) => "prompt" in message)!;
    this.current.server.send(JSON.stringify({ type: "act", id: "forged", seat, prompt, action }));
    const reply = () => this.messages.find(({ id }) => id === "forged");
    await expect.poll(reply).toBeDefined();
    return reply()!.error?.code;
  }

  /** Commands reach the server, but nothing comes back. */
  loseReplies(): void {
    this.current.down = false;
  }

  /** Nothing passes either way, and neither end is told. */
  goSilent(): void {
    this.current.up = this.current.down = false;
  }

  cut(): Promise<void> {
    return this.current.page.close();
  }

  private carry(page: WebSocketRoute): void {
    const link = (this.current = { page, server: page.connectToServer(), up: true, down: true });
    page.onMessage((message) => {
      const command = JSON.parse(String(message));
      if (command.id) this.commands.push(command);
      if (link.up) link.server.send(message);
    });
    // The server's end stays open, as it does when a phone drops off the Wi-Fi.
    page.onClose(() => undefined);
    const pieces = new Pieces();
    link.server.onMessage((message) => {
      const text = pieces.add(message);
      if (text !== null) this.messages.push(JSON.parse(text));
      if (link.down) page.send(message);
    });
  }
}
