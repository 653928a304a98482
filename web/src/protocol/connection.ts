import { Store } from "../device/store";
import { Limits, type Character, type Reaction } from "../generated/protocol";
import { api, refusalOf } from "./api";
import type { Keyring, Loss } from "./keyring";
import type {
  Command,
  FinishedGame,
  LogStep,
  LossReason,
  Reacted,
  Refusal,
  Released,
  ServerMessage,
  Sync,
} from "./messages";
import { Outbox } from "./outbox";
import { newToken } from "./random";
import { afterSync, afterUpdate, type TableState } from "./table-state";
import { transport } from "./transport";

/** Errors that trying again would not mend. */
const FATAL = ["no_such_table", "table_deleted", "unsupported_protocol", "table_damaged", "bad_origin", "removed"];

/** When to ask whether a seat that another device has taken has moved there for good. */
const CHECK_MOVE_AFTER_MS = [1000, 3000, 10_000];

/** What opens a table whose code alone does not. */
export interface Pass {
  invitation?: string;
  /** The server's recovery key. */
  key?: string;
}

interface Joining {
  key?: string;
  sitOut?: boolean;
  character?: Character | null;
}

/** One table, live. A command is sent again under the same id after every drop, until it is answered. */
export class Connection {
  readonly state = new Store<TableState | null>(null);
  readonly online = new Store(false);
  readonly failure = new Store<Refusal | null>(null);
  /** The server's latest complaint that may pass by itself. */
  readonly hindrance = new Store<Refusal | null>(null);
  /** The members that another connection holds for now, with their tokens. */
  readonly replaced = new Store<{ member: number; token: string }[]>([]);
  /** The latest seat to have gone for good, until the screen has told of it. */
  readonly loss = new Store<Loss | null>(null);
  /** The latest to arrive, if this screen shows them. */
  readonly reaction = new Store<Reacted | null>(null);

  /** By member. */
  private readonly tokens = new Map<number, string>();
  private offered: string[] = [];
  private closed = false;
  /** The token of a join that may or may not be stored. The next try uses it again, so that no twin is seated. */
  private unconfirmed: string | null = null;
  private readonly outbox = new Outbox((message) => {
    if (this.online.value) this.channel.send(message);
  });
  private readonly channel = transport().openChannel({
    opened: () => this.greet(),
    received: (message) => this.receive(message),
    dropped: () => this.online.set(false),
  });

  constructor(
    readonly code: string,
    private readonly keyring: Keyring,
    private readonly pass: Pass = {},
    private readonly showsReactions = false,
  ) {}

  /** Resolves to the command's refusal, or to null once it has happened. */
  async send(command: Command): Promise<Refusal | null> {
    return (await this.outbox.send(command)).error ?? null;
  }

  /** Unlike a command, a reaction is not worth keeping until the connection is back. */
  async react(reaction: Reaction): Promise<Refusal | null> {
    return this.online.value ? this.send({ type: "react", reaction }) : { code: "server_unreachable" };
  }

  /** The public steps of the present game, oldest first, or a refusal: tell them apart with `Array.isArray`. */
  async log(): Promise<LogStep[] | Refusal> {
    const reply = await this.outbox.send({ type: "log" });
    return reply.error ?? reply.log ?? [];
  }

  /** The games that have left the table's history, oldest first, or a refusal. */
  async olderGames(): Promise<FinishedGame[] | Refusal> {
    const reply = await this.outbox.send({ type: "older_games" });
    return reply.error ?? reply.games ?? [];
  }

  async join(name: string, { key, sitOut, character }: Joining = {}): Promise<Refusal | null> {
    const token = this.unconfirmed ?? newToken();
    this.keyring.add(token);
    const refusal = await this.send({ type: "join", name, token, key, sit_out: sitOut, character });
    this.unconfirmed = refusal?.code === "storage_failed" ? token : null;
    if (refusal && !this.unconfirmed) this.keyring.remove(token);
    if (refusal) return refusal;

    const newcomer = this.state.value?.you.find(({ member }) => !this.tokens.has(member));
    if (newcomer) this.tokens.set(newcomer.member, token);
    this.loss.set(null);
    return null;
  }

  tokenOf(member: number): string | undefined {
    return this.tokens.get(member);
  }

  /** Greets the table afresh with every token of this device, taking them from any other connection. */
  reclaim(): void {
    this.replaced.set([]);
    this.channel.reopen();
  }

  close(): void {
    this.closed = true;
    this.channel.close();
  }

  private greet(): void {
    const elsewhere = this.replaced.value.map(({ token }) => token);
    this.offered = this.keyring.all().filter((token) => !elsewhere.includes(token));
    this.channel.send({
      type: "hello",
      protocol: Limits.protocol,
      table: this.code,
      tokens: this.offered,
      invitation: this.invitation(),
      key: this.pass.key,
      reactions: this.showsReactions,
    });
  }

  private invitation(): string | undefined {
    return this.state.value?.table.invitation ?? this.pass.invitation;
  }

  private receive(message: ServerMessage): void {
    switch (message.type) {
      case "sync":
        return this.synchronise(message);
      case "update":
        if (this.state.value) this.state.set(afterUpdate(this.state.value, message, performance.now()));
        return;
      case "reply":
        return this.outbox.answer(message);
      case "released":
        return this.release(message);
      case "reacted":
        return this.reaction.set(message);
      case "error":
        return this.fail(message.error);
    }
  }

  private synchronise(sync: Sync): void {
    const held = sync.you.map(({ token }) => this.offered[token]);
    const awaited = this.outbox.awaitedTokens();
    for (const { member, token } of sync.you) this.tokens.set(member, this.offered[token]);
    for (const token of held) this.keyring.confirm(token);
    for (const { token: index, why } of sync.refused) {
      if (!awaited.includes(this.offered[index])) this.lose(this.offered[index], why, held);
    }
    if (this.unconfirmed && held.includes(this.unconfirmed)) this.unconfirmed = null;

    this.state.set(afterSync(sync, performance.now()));
    this.online.set(true);
    this.outbox.resendAll((command) => "token" in command && held.includes(command.token));
    for (const { member, token } of sync.you) {
      const successor = this.keyring.successorOf(this.offered[token]);
      if (successor && !awaited.includes(successor)) void this.takeOver(member, this.offered[token], successor);
    }
  }

  /** Ends a move: from now on the old device's token opens nothing. If it fails, the next sync tries again. */
  private async takeOver(member: number, token: string, successor: string): Promise<void> {
    if (await this.send({ type: "take_over", by: member, token: successor })) return;
    this.tokens.set(member, successor);
    this.keyring.remove(token);
  }

  private release({ member, why, reason }: Released): void {
    const token = this.tokens.get(member);
    if (!token) return;
    if (why === "replaced") return this.lend(member, token);
    // A move that this device is making is settled by its reply, or by the next sync.
    if (reason === "moved" && this.keyring.successorOf(token)) return;
    this.replaced.set(this.replaced.value.filter((elsewhere) => elsewhere.member !== member));
    if (reason === "left") this.keyring.remove(token);
    else this.lose(token, reason ?? "unknown", []);
  }

  private lend(member: number, token: string): void {
    this.replaced.set([...this.replaced.value, { member, token }]);
    for (const delay of CHECK_MOVE_AFTER_MS) setTimeout(() => this.checkLent(token), delay);
  }

  /** Offering a live token would take the seat back. A dead one is offered, to hear why it is dead. */
  private async checkLent(token: string): Promise<void> {
    const isLent = () => !this.closed && this.replaced.value.some((lent) => lent.token === token);
    if (!isLent()) return;
    const refusal = await api.history(this.code, [token]).then(() => null, refusalOf);
    if (refusal?.code !== "no_such_table" || !isLent()) return;
    this.replaced.set(this.replaced.value.filter((lent) => lent.token !== token));
    this.channel.reopen();
  }

  private lose(token: string, why: LossReason, held: string[]): void {
    const loss = this.keyring.lose(token, why, held);
    if (loss) this.loss.set(loss);
  }

  /** Whoever has more than a code is not guessing, so the wrong codes are a neighbour's and will pass. */
  private isFatal({ code }: Refusal): boolean {
    if (code !== "too_many_wrong_codes") return FATAL.includes(code);
    return this.offered.length === 0 && !this.invitation() && !this.pass.key;
  }

  private fail(error: Refusal): void {
    if (!this.isFatal(error)) return this.hindrance.set(error);
    if (error.code === "removed") this.keyring.barAll();
    this.close();
    this.failure.set(error);
  }
}
