import type { Pocket } from "./engine";

/** Calls the engine, and gives it its turns: one piece of work a task, so that messages get in between. */
export class Runner {
  private timer?: ReturnType<typeof setTimeout>;
  /** Unlike a timer, a message has no least delay. */
  private readonly immediate = new MessageChannel();
  private turnQueued = false;
  private halted = false;

  constructor(
    private readonly pocket: Pocket,
    private readonly crashed: (error: unknown) => void,
  ) {
    this.immediate.port1.onmessage = () => {
      this.turnQueued = false;
      this.guarded(() => this.schedule(this.pocket.work()));
    };
  }

  call(action: (pocket: Pocket) => void): void {
    this.guarded(() => action(this.pocket));
    this.schedule(0);
  }

  /** From now on the engine is never called. */
  halt(): void {
    this.halted = true;
  }

  private schedule(delayMs: number): void {
    clearTimeout(this.timer);
    if (this.turnQueued || delayMs === Infinity) return;
    if (delayMs > 0) {
      this.timer = setTimeout(() => this.schedule(0), delayMs);
      return;
    }
    this.turnQueued = true;
    this.immediate.port2.postMessage(null);
  }

  /** After a trap the engine's memory cannot be trusted. */
  private guarded(action: () => void): void {
    if (this.halted) return;
    try {
      action();
    } catch (error) {
      this.halt();
      this.crashed(error);
    }
  }
}
