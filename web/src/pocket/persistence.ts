import { Store } from "../device/store";
import { engine } from "./engine";

/** Whether the browser has promised not to clear this site's storage by itself. */
export const persistent = new Store(false);

/** Asks when the first table opens: some browsers put the question to the user, who by then has something to lose. */
export function askForPersistence(): void {
  const note = (answer?: Promise<boolean>) => answer?.then((granted) => persistent.set(granted)).catch(() => undefined);
  void note(navigator.storage?.persisted?.());
  const stop = engine.status.subscribe(() => {
    if (!engine.status.value?.inUse) return;
    stop();
    void note(navigator.storage?.persist?.());
  });
}
