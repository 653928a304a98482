import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { faceOf, type Face } from "../characters/face";
import { fenced } from "../games/fenced";
import type { GameModule, GameTypes, HeldSeat, Player, Scene } from "../games/module";
import type { Connection } from "../protocol/connection";
import type { FinishedGame, Member, MemberCommand, Refusal, Table } from "../protocol/messages";
import type { TableState } from "../protocol/table-state";
import { explain } from "../shell/explain";
import { displayName } from "../shell/names";
import { paintAt } from "../ui/avatar";
import { isolate } from "../ui/isolate";
import { complain } from "../ui/messages";

export function playerOf(member: Member): Player {
  const bot = member.bot !== null || member.stand_in !== null;
  // While a bot stands in, the seat shows that rather than its owner.
  const face = member.stand_in ? undefined : faceOf(member);
  return { name: isolate(displayName(member)), bot, connected: bot || member.connected, face };
}

/** With more members than this, lists of them are drawn small or summed up. */
const MOST_IN_A_SHORT_LIST = 12;

/** One moment of this device's stay at a table. */
export class Session {
  readonly game: GameModule;
  readonly table: Table;
  /** The members that this device holds. */
  readonly mine: Member[];
  readonly hosting: boolean;

  constructor(
    readonly connection: Connection,
    readonly state: TableState,
    game: GameModule,
  ) {
    this.game = fenced(game);
    this.table = state.table;
    this.mine = this.table.members.filter(({ id }) => state.you.some(({ member }) => member === id));
    this.hosting = this.mine.some(({ id }) => id === this.table.host);
  }

  get hostName(): string {
    return isolate(this.table.members.find(({ id }) => id === this.table.host)?.name ?? "");
  }

  /** A table that waits for players stops its clocks, but keeps its board in sight. */
  get paused(): boolean {
    return this.table.paused !== null && this.table.paused !== "waiting";
  }

  get crowded(): boolean {
    return this.table.members.length > MOST_IN_A_SHORT_LIST;
  }

  /** Of the next game. */
  get playerCount(): number {
    return this.table.members.filter(({ playing }) => playing).length;
  }

  get gamesPlayed(): number {
    return this.table.older_games + this.table.history.length;
  }

  /** Counts the table's games from 0. A finished game keeps its number until the next begins. */
  get gameNumber(): number {
    return this.gamesPlayed - (this.table.stage === "over" ? 1 : 0);
  }

  /** Why no bot can play at this table, or null if they can. */
  get withoutBots(): string | null {
    return this.game.withoutBots?.(this.table.options, this.table.preview) ?? null;
  }

  /** The member on this device whom to offer the deleting of these games, if any. The server has the last word. */
  deleterOf(games: FinishedGame[]): number | undefined {
    const { keepers, host } = this.table;
    const keeper = this.mine.find(({ id }) => keepers.includes(id));
    if (keeper) return keeper.id;
    const hostPlayed = games.every(({ players }) => players.some(({ member }) => member === host));
    return this.hosting && games.length > 0 && hostPlayed ? host! : undefined;
  }

  holds(member: Member): boolean {
    return this.mine.includes(member);
  }

  paintOf({ id }: Member): string {
    return paintAt(this.table.members.findIndex((member) => member.id === id));
  }

  /** Of a player in a finished game, who may have left since. */
  lookOf(player: FinishedGame["players"][number]): { face?: Face; paint: string } {
    const member = this.table.members.find(({ id }) => id === player.member);
    return { face: faceOf({ ...player, character: member?.character }), paint: member ? this.paintOf(member) : "wood" };
  }

  /** The seats that this device holds, each with its private view. */
  get seats(): HeldSeat<GameTypes>[] {
    return Object.entries(this.state.seats ?? {}).map(([seat, view]) => ({ seat: Number(seat), view }));
  }

  /** Null in the lobby. */
  get scene(): Scene<GameTypes> | null {
    const { setup, view, clock, events } = this.state;
    if (this.table.stage === "lobby" || !setup || !view) return null;
    return { setup, view, events, clock: clock?.kind === "turn" ? null : clock, players: this.players() };
  }

  /** Sends a command, by default as the host if this device holds them. A refusal is shown. */
  async send(command: MemberCommand, by = this.hosting ? this.table.host! : this.mine[0].id): Promise<boolean> {
    return this.accepted(await this.connection.send({ ...command, by }));
  }

  accepted(refusal: Refusal | null): boolean {
    if (refusal) complain(explain(refusal, this.game));
    return refusal === null;
  }

  /** After a game its players may leave, so their names come from the history. */
  private players(): Player[] {
    const finished = this.table.stage === "over" ? this.table.history.at(-1) : undefined;
    const players: Player[] =
      finished?.players.map((player) => ({
        name: isolate(displayName(player)),
        bot: player.bot !== null,
        connected: true,
        face: faceOf(player),
      })) ?? [];
    for (const member of this.table.members) if (member.seat !== null) players[member.seat] = playerOf(member);
    return Array.from(players, (player) => player ?? { name: "?", bot: false, connected: false });
  }
}

export const SessionContext = createContext<Session>(null!);
export const useSession = () => useContext(SessionContext);
