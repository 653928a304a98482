import { openDB, type DBSchema, type IDBPDatabase } from "idb";

/** A text, or a long one deflated. */
export type StoredValue = string | Uint8Array;

export interface StoredChange {
  key: string;
  value: StoredValue | null;
  isNew: boolean;
}

/** Another run of the engine has taken the database. */
export class Ousted extends Error {}

interface Schema extends DBSchema {
  values: { key: string; value: StoredValue };
  owner: { key: "run"; value: string };
}

/** IndexedDB. Only the run that took it last can write, so two engines cannot fork a table even if both are alive. */
export class Database {
  private connection?: IDBPDatabase<Schema>;

  constructor(private readonly run: string) {}

  /** Takes the database from any other run, and reads all of it, in the order of the keys. */
  async take(): Promise<Map<string, StoredValue>> {
    const transaction = await this.begin();
    const values = transaction.objectStore("values");
    const [keys, contents] = await Promise.all([
      values.getAllKeys(),
      values.getAll(),
      transaction.objectStore("owner").put(this.run, "run"),
      transaction.done,
    ]);
    return new Map(keys.map((key, at) => [key, contents[at]]));
  }

  /** Reads all of it and takes nothing, which needs no room. */
  async peek(): Promise<Map<string, StoredValue>> {
    const values = (await this.connect()).transaction("values").store;
    const [keys, contents] = await Promise.all([values.getAllKeys(), values.getAll()]);
    return new Map(keys.map((key, at) => [key, contents[at]]));
  }

  /** All or nothing, and on the disk when it resolves. */
  async write(changes: StoredChange[]): Promise<void> {
    const transaction = await this.begin();
    const values = transaction.objectStore("values");
    async function apply(run: string) {
      if ((await transaction.objectStore("owner").get("run")) !== run) throw new Ousted();
      const requests = changes.map(({ key, value, isNew }) => {
        if (value === null) return values.delete(key);
        return isNew ? values.add(value, key) : values.put(value, key);
      });
      await Promise.all(requests);
    }
    await Promise.all([apply(this.run), transaction.done]);
  }

  private async begin() {
    const start = (connection: IDBPDatabase<Schema>) =>
      connection.transaction(["values", "owner"], "readwrite", { durability: "strict" });
    try {
      return start(await this.connect());
    } catch {
      // Browsers close a connection when the site's data is cleared, and Safari when it has slept.
      this.connection = undefined;
      return start(await this.connect());
    }
  }

  private async connect(): Promise<IDBPDatabase<Schema>> {
    this.connection ??= await openDB<Schema>("railhead-pocket", 1, {
      upgrade(database) {
        database.createObjectStore("values");
        database.createObjectStore("owner");
      },
      blocking: () => this.connection?.close(),
    });
    return this.connection;
  }
}
