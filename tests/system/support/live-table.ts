import { setTimeout as sleep } from "node:timers/promises";
import type { Replay } from "../../../web/src/protocol/messages";
import { createTable, requestJson } from "./http";
import { chooseMove } from "./moves";
import { Player } from "./player";
import { Witness } from "./witness";

export interface Party {
  game: string;
  people: string[];
  bots: number;
  options: object;
}

/** Few enough that a table's last hundred lines hold them all. */
const LINES_EACH = 10;
const PATIENCE_MS = 4000;

/** Plays one witnessed game after another at a server that may be failing. */
export class LiveTable {
  /** How often every screen has moved on. */
  steps = 0;
  games = 0;
  longestStallMs = 0;
  private lastStep = performance.now();
  private players: Player[] = [];
  private abandoned = false;

  constructor(
    private readonly server: string,
    private readonly party: Party,
  ) {}

  /** Rejects if what was stored differs from what the players were told. */
  async playGame(): Promise<void> {
    const { game, people, bots, options } = this.party;
    const code = await this.persist(() => createTable(this.server, game));
    const players = people.map(() => this.newPlayer(code));
    const witnesses = players.map((player) => new Witness(player));
    for (const [at, player] of players.entries()) await player.join(people[at]);
    const [host] = players;
    for (let bot = 0; bot < bots; bot++) await host.do("add_bot", { level: "normal" });
    await host.do("set_options", { options });
    this.countSteps(players);
    await host.do("start");
    await Promise.all(players.map((player, at) => takePart(player, people[at], witnesses[at])));

    const latecomer = this.newPlayer(code);
    await latecomer.until(() => latecomer.state.table);
    const [{ replay }] = latecomer.state.table.history;
    const stored = await this.persist(() => requestJson<Replay>(`${this.server}api/replays/${replay}`));
    for (const witness of witnesses) witness.confirm(stored, latecomer.said);
    for (const player of this.players.splice(0)) player.close();
    this.games++;
  }

  abandon(): void {
    this.abandoned = true;
    for (const player of this.players) player.close();
  }

  private newPlayer(code: string): Player {
    if (this.abandoned) throw new Error("The table is abandoned");
    const player = new Player(this.server, code);
    this.players.push(player);
    return player;
  }

  private countSteps(players: Player[]): void {
    const movedOn = new Set<Player>();
    for (const player of players) {
      let prompt: number;
      player.on("message", () => {
        if (player.state.view && player.state.prompt !== prompt) movedOn.add(player);
        prompt = player.state.prompt;
        if (movedOn.size < players.length) return;
        movedOn.clear();
        this.steps++;
        this.longestStallMs = Math.max(this.longestStallMs, performance.now() - this.lastStep);
        this.lastStep = performance.now();
      });
    }
  }

  private async persist<T>(attempt: () => Promise<T>): Promise<T> {
    for (;;) {
      try {
        return await Promise.race([attempt(), unanswered()]);
      } catch (error) {
        if (this.abandoned || /^4\d\d (?!.*too_fast)/.test((error as Error).message)) throw error;
        await sleep(50);
      }
    }
  }
}

/** A frozen node neither answers nor hangs up. */
async function unanswered(): Promise<never> {
  await sleep(PATIENCE_MS, undefined, { ref: false });
  throw new Error("The server did not answer");
}

/** Chat answers no prompt, so only its id keeps a line from being said twice. */
async function takePart(player: Player, name: string, witness: Witness): Promise<void> {
  while (player.state.table.stage !== "over") {
    const move = chooseMove(player.state);
    if (player.state.table.paused === "restart") {
      await player.ask("resume");
    } else if (!move) {
      await player.next(() => true);
    } else if (witness.lines.length < LINES_EACH && Math.random() < 0.2) {
      const text = `${name} ${witness.lines.length}`;
      if (!(await player.ask("chat", { text }))) witness.lines.push(text);
    } else if (!(await player.ask("act", move))) {
      witness.acknowledged(move.action.type);
    }
    await sleep(Math.random() * 10);
  }
}
