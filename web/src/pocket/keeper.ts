import { randomHex } from "../protocol/random";
import { languageOf, type Delivery, type EngineStatus, type FromWorker, type Order, type ToWorker } from "./messages";
import { LEXICONS, PARTS, readPart } from "./parts";
import { unpackText } from "./unpack";

/** An engine that crashes this often within a minute is given up. */
const MOST_CRASHES = 3;
const MINUTE_MS = 60_000;

export interface KeeperListener {
  statusChanged(status: EngineStatus): void;
  delivered(tab: string, delivery: Delivery): void;
  /** The keeper has stopped for good. */
  ended(why: "ousted" | "failed"): void;
}

function newRun(): EngineStatus {
  const run = `${Date.now()}-${randomHex(8)}`;
  return { run, ready: false, storage: null, loading: null, missing: null, inUse: false };
}

/** Runs the engine's worker in this tab, brings it the parts that it needs, and restarts it after a crash. */
export class Keeper {
  status = newRun();
  private worker?: Worker;
  private stopped = false;
  private crashTimes: number[] = [];

  constructor(private readonly listener: KeeperListener) {
    void this.launch();
  }

  pass(tab: string, order: Order): void {
    if (this.status.ready) this.post({ type: "order", tab, order });
  }

  stop(): void {
    this.stopped = true;
    this.discardWorker();
  }

  private async launch(): Promise<void> {
    try {
      // A page opened from disk may start a worker only from a blob.
      const script = new Blob([unpackText(await readPart("worker.js"))], { type: "text/javascript" });
      if (this.stopped) return;
      this.worker = new Worker(URL.createObjectURL(script));
      this.worker.onmessage = ({ data }) => this.receive(data);
      this.worker.onerror = () => this.recover();
      this.post({ type: "start", run: this.status.run, languages: LEXICONS.map((name) => languageOf(name)!) });
    } catch (error) {
      console.error(error);
      this.recover();
    }
  }

  private receive(message: FromWorker): void {
    switch (message.type) {
      case "status":
        return this.report(message.changes);
      case "delivery":
        return this.listener.delivered(message.tab, message.delivery);
      case "need":
        return void this.bring(message.name);
      case "stopped":
        if (message.why === "ousted") return this.end("ousted");
        return message.why === "crashed" ? this.recover() : this.restart();
    }
  }

  private async bring(name: string): Promise<void> {
    const { run } = this.status;
    const language = languageOf(name);
    const showProgress = (bytes: number) => {
      const percent = Math.floor((100 * bytes) / PARTS[name].bytes);
      const isNews = run === this.status.run && percent !== this.status.loading?.percent;
      if (language && isNews) this.report({ loading: { language, percent } });
    };
    const packed = await readPart(name, showProgress).catch(() => null);
    if (run === this.status.run) this.post({ type: "part", name, packed });
  }

  private recover(): void {
    const now = performance.now();
    this.crashTimes = [...this.crashTimes.filter((time) => now - time < MINUTE_MS), now];
    if (this.crashTimes.length < MOST_CRASHES) this.restart();
    else this.end("failed");
  }

  private restart(): void {
    if (this.stopped) return;
    this.discardWorker();
    this.report(newRun());
    void this.launch();
  }

  private end(why: "ousted" | "failed"): void {
    if (this.stopped) return;
    this.stop();
    this.listener.ended(why);
  }

  private discardWorker(): void {
    if (!this.worker) return;
    this.worker.onmessage = this.worker.onerror = null;
    this.worker.terminate();
    this.worker = undefined;
  }

  private report(changes: Partial<EngineStatus>): void {
    this.status = { ...this.status, ...changes };
    if (!this.stopped) this.listener.statusChanged(this.status);
  }

  private post(message: ToWorker): void {
    this.worker?.postMessage(message);
  }
}
