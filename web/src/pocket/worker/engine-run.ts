import { strFromU8 } from "fflate";
import { languageOf, STORAGE_ROUTE } from "../messages";
import type { Answer, EngineStatus, FromWorker, Order, RouteCall } from "../messages";
import { Database } from "./database";
import { startEngine, type CreateEngine, type Host } from "./engine";
import { Lexicons } from "./lexicons";
import { mergeStored } from "./merge";
import { Runner } from "./runner";
import { Storage } from "./storage";
import { Switchboard } from "./switchboard";

/** The worker's way to the tab that keeps it. */
export interface Page {
  post(message: FromWorker): void;
  /** A part, unpacked. */
  fetch(name: string): Promise<Uint8Array>;
}

const json = (status: number, body: object): Answer => ({
  status,
  type: "application/json",
  body: JSON.stringify(body),
});

/** One run of the engine, with its storage and its lexicons. */
export class EngineRun {
  private readonly storage: Storage;
  private readonly lexicons: Lexicons;
  private runner!: Runner;
  private switchboard!: Switchboard;

  constructor(
    run: string,
    languages: string[],
    private readonly page: Page,
  ) {
    this.storage = new Storage(new Database(run), {
      troubleChanged: (storage) => this.report({ storage }),
      ousted: () => this.stop("ousted"),
    });
    this.lexicons = new Lexicons(languages, {
      fetch: (name) => page.fetch(name),
      give: (name, bytes) => this.runner.call((pocket) => pocket.loaded(name, bytes)),
      report: (changes) => this.report(changes),
    });
  }

  async start(create: CreateEngine): Promise<void> {
    const parts = [this.page.fetch("engine.wasm"), this.page.fetch("content.json")] as const;
    const [wasm, content] = await Promise.all([...parts, this.storage.open()]);
    const pocket = await startEngine(create, wasm, JSON.parse(strFromU8(content)), this.host());
    this.runner = new Runner(pocket, (error) => this.crash(error));
    this.switchboard = new Switchboard(this.runner, this.lexicons, {
      deliver: (tab, delivery) => this.page.post({ type: "delivery", tab, delivery }),
      useChanged: (inUse) => this.report(inUse ? { inUse } : { inUse, missing: null }),
    });
    this.report({ ready: true });
  }

  obey(tab: string, order: Order): void {
    switch (order.type) {
      case "open":
        return this.switchboard.open(tab, order.channel);
      case "send":
        return this.switchboard.receive(tab, order.channel, order.text);
      case "close":
        return this.switchboard.close(tab, order.channel);
      case "leave":
        return this.switchboard.close(tab);
      case "call":
        return void this.serve(order.route, (answer) =>
          this.page.post({ type: "delivery", tab, delivery: { type: "answer", call: order.call, answer } }),
        );
    }
  }

  crash(error: unknown): void {
    console.error(error);
    this.stop("crashed");
  }

  private host(): Host {
    return {
      send: (connection, text) => this.switchboard.send(connection, text),
      closed: (connection) => this.switchboard.closed(connection),
      respond: (call, status, type, body) => this.switchboard.respond(call, { status, type, body }),
      read: (key) => this.storage.read(key),
      keys: (prefix) => this.storage.keys(prefix),
      write: (changes) =>
        void this.storage.write(changes).then((ok) => this.runner.call((pocket) => pocket.written(ok))),
      need: (name) => void this.loadLexicon(languageOf(name)!),
    };
  }

  private async loadLexicon(language: string): Promise<void> {
    if (!(await this.lexicons.load(language))) this.report({ missing: language });
  }

  private async serve(route: RouteCall, answer: (answer: Answer) => void): Promise<void> {
    if (route.target !== `/${STORAGE_ROUTE}`) return answer(await this.switchboard.request(route));
    if (route.method === "GET") return answer(json(200, this.allValues()));
    // A restart would lose what only memory holds.
    if (!this.storage.isDurable) return answer(json(507, {}));

    this.runner.halt();
    await this.storage.settled();
    const merged = await this.storage.write(mergeStored(this.storage.keys(""), JSON.parse(route.body as string)));
    answer(json(merged ? 200 : 507, {}));
    this.stop("outdated");
  }

  private allValues(): Record<string, string> {
    return Object.fromEntries(this.storage.keys("").map((key) => [key, this.storage.read(key)!]));
  }

  private stop(why: "outdated" | "ousted" | "crashed"): void {
    this.runner?.halt();
    this.page.post({ type: "stopped", why });
  }

  private report(changes: Partial<EngineStatus>): void {
    this.page.post({ type: "status", changes });
  }
}
