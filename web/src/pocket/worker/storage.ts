import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { StorageTrouble } from "../messages";
import { Ousted, type Database, type StoredValue } from "./database";
import type { Change } from "./engine";

const DEFLATED_FROM = 2048;

const packed = (text: string): StoredValue => (text.length < DEFLATED_FROM ? text : deflateSync(strToU8(text)));
const unpacked = (value: StoredValue): string => (typeof value === "string" ? value : strFromU8(inflateSync(value)));
const isNoRoom = (error: unknown) => error instanceof Error && error.name === "QuotaExceededError";

export interface StorageListener {
  troubleChanged(trouble: StorageTrouble | null): void;
  ousted(): void;
}

/** The stored values, all in memory because the engine reads them at once. Memory changes only after the database. */
export class Storage {
  private values = new Map<string, StoredValue>();
  private trouble: StorageTrouble | null = null;
  /** A full database may have had no room to note its new owner. */
  private taken = false;
  private latestWrite: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly database: Pick<Database, "take" | "peek" | "write">,
    private readonly listener: StorageListener,
  ) {}

  /** False if values last only as long as this worker. */
  get isDurable(): boolean {
    return this.trouble !== "forbidden";
  }

  async open(): Promise<void> {
    try {
      this.values = await this.database.take();
      this.taken = true;
    } catch (error) {
      const readable = await this.database.peek().catch(() => null);
      this.values = readable ?? this.values;
      this.report(isNoRoom(error) ? "full" : readable ? "failing" : "forbidden");
    }
  }

  read(key: string): string | undefined {
    const value = this.values.get(key);
    return value === undefined ? undefined : unpacked(value);
  }

  keys(prefix: string): string[] {
    return [...this.values.keys()].filter((key) => key.startsWith(prefix)).sort();
  }

  /** Resolves to whether all the changes are stored. If not, none is. */
  write(changes: Change[]): Promise<boolean> {
    const outcome = this.latestWrite.then(() => this.store(changes));
    this.latestWrite = outcome;
    return outcome;
  }

  /** Resolves once the writes asked for so far have ended. */
  async settled(): Promise<void> {
    await this.latestWrite;
  }

  private async store(changes: Change[]): Promise<boolean> {
    if (changes.some(({ key, isNew }) => isNew && this.values.has(key))) return false;
    const stored = changes.map((change) => ({ ...change, value: change.value === null ? null : packed(change.value) }));
    try {
      if (this.isDurable) {
        if (!this.taken) await this.takeLate();
        await this.database.write(stored);
        this.report(null);
      }
    } catch (error) {
      if (error instanceof Ousted) this.listener.ousted();
      else this.report(isNoRoom(error) ? "full" : "failing");
      return false;
    }
    for (const { key, value } of stored) {
      if (value === null) this.values.delete(key);
      else this.values.set(key, value);
    }
    return true;
  }

  /** If another engine has written since this one read, this one must start afresh. */
  private async takeLate(): Promise<void> {
    const keys = [...(await this.database.take()).keys()];
    if (keys.length !== this.values.size || keys.some((key) => !this.values.has(key))) throw new Ousted();
    this.taken = true;
  }

  private report(trouble: StorageTrouble | null): void {
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.listener.troubleChanged(trouble);
  }
}
