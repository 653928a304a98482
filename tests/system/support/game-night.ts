import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished } from "vitest";
import { LiveTable, type Party } from "./live-table";

const PARTIES: Party[] = [
  { game: "totems", people: ["Ann", "Bob", "Cat", "Dan"], bots: 0, options: {} },
  { game: "totems", people: ["Ann", "Bob"], bots: 2, options: {} },
  { game: "totems", people: ["Ann"], bots: 2, options: {} },
  { game: "brain-train", people: ["Ann", "Bob", "Cat"], bots: 0, options: { hourglass: true, gears: 7 } },
  { game: "brain-train", people: ["Ann", "Bob"], bots: 1, options: { hourglass: true, gears: 7 } },
];

/** Tables of both games, with bots and clocks, that play on until they are told to finish. */
export class GameNight {
  private readonly tables: LiveTable[];
  private readonly playing: Promise<unknown>;
  private closing = false;

  constructor(server: string) {
    this.tables = PARTIES.map((party) => new LiveTable(server, party));
    this.playing = Promise.all(
      this.tables.map(async (table) => {
        while (!this.closing) await table.playGame();
      }),
    );
    this.playing.catch(() => undefined);
    onTestFinished(() => this.tables.forEach((table) => table.abandon()));
  }

  /** The longest that any screen has waited for its game to move. */
  get longestStallMs(): number {
    return Math.max(...this.tables.map((table) => table.longestStallMs));
  }

  /** Rejects as soon as any game fails its check. */
  async playFor(milliseconds: number): Promise<void> {
    await Promise.race([this.playing, sleep(milliseconds)]);
  }

  /** Resolves when every screen at every table has seen its game go well on from here. */
  async playOn(): Promise<void> {
    const goals = this.tables.map(({ steps }) => steps + 10);
    while (this.tables.some(({ steps }, at) => steps < goals[at])) await this.playFor(50);
  }

  /** Plays the games under way to their ends, and says how many games were checked in all. */
  async finish(): Promise<number> {
    this.closing = true;
    await this.playing;
    return this.tables.reduce((total, { games }) => total + games, 0);
  }
}
