import { Store } from "../device/store";
import { randomHex } from "../protocol/random";
import { Keeper } from "./keeper";
import { claimEngine, onDeath, showLife } from "./locks";
import type { BetweenTabs, Delivery, EngineStatus, Order } from "./messages";

const PING_EVERY_MS = 500;
/** After so many unanswered pings the keeper counts as frozen, as a phone's background tabs are. */
const PINGS_FOR_A_KEEPER = 8;
/** With no locks to tell, this many show that there is no keeper. */
const PINGS_FOR_NO_ONE = 2;

/**
 * This tab's way to the one engine that all tabs share. The tab that holds the lock keeps the engine, and passes on the
 * others' messages. Should two ever run, the database lets only the later one write.
 */
export class EngineLink {
  /** Null while no engine is known. */
  readonly status = new Store<EngineStatus | null>(null);
  /** Whether this tab tried to run the engine and could not. */
  readonly failed = new Store(false);
  onDelivery?: (delivery: Delivery) => void;

  private readonly tab = randomHex(8);
  private readonly others = new BroadcastChannel("railhead-pocket");
  private readonly watched = new Set<string>();
  private hasLocks = false;
  private keeper?: Keeper;
  private withdrawClaim?: () => void;
  private unanswered = 0;

  async start(): Promise<void> {
    this.hasLocks = await showLife(this.tab);
    this.others.onmessage = ({ data }) => this.hear(data);
    addEventListener("pagehide", () => this.leave());
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
    setInterval(() => this.checkKeeper(), PING_EVERY_MS);
    this.tell({ type: "ping" });
    this.claim({ steal: false });
  }

  /** An order given while no engine is ready is lost. */
  order(order: Order): void {
    if (this.keeper) this.keeper.pass(this.tab, order);
    else this.tell({ type: "order", tab: this.tab, order });
  }

  private tell(message: BetweenTabs): void {
    this.others.postMessage(message);
  }

  private hear(message: BetweenTabs): void {
    switch (message.type) {
      case "ping":
        return this.keeper && this.tell({ type: "status", status: this.keeper.status });
      case "status":
        return this.hearOfKeeper(message.status);
      case "resigned":
        return this.keeper ? undefined : this.status.set(null);
      case "order":
        return this.passOn(message.tab, message.order);
      case "delivery":
        if (message.tab === this.tab && !this.keeper) this.onDelivery?.(message.delivery);
    }
  }

  private hearOfKeeper(status: EngineStatus): void {
    const givesWay = this.keeper && !this.hasLocks && status.run > this.keeper.status.run;
    if (givesWay) this.resign();
    if (this.keeper) return;
    this.unanswered = 0;
    if (JSON.stringify(status) !== JSON.stringify(this.status.value)) this.status.set(status);
  }

  private passOn(tab: string, order: Order): void {
    if (!this.keeper) return;
    this.keeper.pass(tab, order);
    if (!this.hasLocks || this.watched.has(tab)) return;
    this.watched.add(tab);
    onDeath(tab, () => this.keeper?.pass(tab, { type: "leave" }));
  }

  /** It counts pings and not seconds, so that a device's sleep is not taken for the keeper's. */
  private checkKeeper(): void {
    if (this.keeper || this.failed.value || document.hidden) return;
    const patience = this.hasLocks || this.status.value ? PINGS_FOR_A_KEEPER : PINGS_FOR_NO_ONE;
    this.unanswered += 1;
    if (this.unanswered <= patience) return this.tell({ type: "ping" });
    this.unanswered = 0;
    if (this.hasLocks) this.claim({ steal: true });
    else this.keep();
  }

  private claim({ steal }: { steal: boolean }): void {
    if (!this.hasLocks) return;
    this.withdrawClaim?.();
    this.withdrawClaim = claimEngine({ steal, granted: () => this.keep(), stolen: () => this.stepBack() });
  }

  private keep(): void {
    this.keeper = new Keeper({
      statusChanged: (status) => this.publish(status),
      delivered: (tab, delivery) => this.deliver(tab, delivery),
      ended: (why) => (why === "ousted" ? this.stepBack() : this.giveUp()),
    });
    this.publish(this.keeper.status);
  }

  private publish(status: EngineStatus): void {
    this.tell({ type: "status", status });
    this.status.set(status);
  }

  private deliver(tab: string, delivery: Delivery): void {
    if (tab === this.tab) this.onDelivery?.(delivery);
    else this.tell({ type: "delivery", tab, delivery });
  }

  private stepBack(): void {
    this.resign();
    this.tell({ type: "ping" });
    this.claim({ steal: false });
  }

  private giveUp(): void {
    this.leave();
    this.failed.set(true);
  }

  private leave(): void {
    this.tell(this.keeper ? { type: "resigned" } : { type: "order", tab: this.tab, order: { type: "leave" } });
    this.resign();
  }

  private resign(): void {
    this.keeper?.stop();
    this.keeper = undefined;
    this.withdrawClaim?.();
    this.unanswered = 0;
    this.status.set(null);
  }
}
