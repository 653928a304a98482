/** Web Locks, which the browser frees when their tab dies. Plain HTTP has none, nor has a page barred from storage. */

const ENGINE_LOCK = "railhead-pocket-engine";
const lifeLock = (tab: string) => `railhead-pocket-tab-${tab}`;

/** Holds a lock for as long as this tab lives. Resolves to whether the browser has locks. */
export function showLife(tab: string): Promise<boolean> {
  return new Promise((answer) => {
    if (!navigator.locks) return answer(false);
    const holdForever = () => new Promise(() => answer(true));
    navigator.locks.request(lifeLock(tab), holdForever).catch(() => answer(false));
  });
}

export function onDeath(tab: string, died: () => void): void {
  void navigator.locks.request(lifeLock(tab), { mode: "shared" }, died);
}

interface Claim {
  /** Takes the lock from its holder at once, in place of queueing. */
  steal: boolean;
  granted(): void;
  stolen(): void;
}

/** Asks for the right to run the engine. The result gives it up, or leaves the queue. */
export function claimEngine({ steal, granted, stolen }: Claim): () => void {
  const withdrawal = new AbortController();
  const { signal } = withdrawal;
  const withdrawn = new Promise((resolve) => signal.addEventListener("abort", resolve));
  function hold() {
    if (!signal.aborted) granted();
    return withdrawn;
  }
  navigator.locks.request(ENGINE_LOCK, steal ? { steal } : { signal }, hold).catch(() => signal.aborted || stolen());
  return () => withdrawal.abort();
}
