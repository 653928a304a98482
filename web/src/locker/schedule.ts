/** When the locker is brought up to date. */
import { synchronise } from "./locker";
import { SHELVES } from "./shelves";
import { lockerStatus } from "./state";

/** A burst of typing makes one save. */
const AFTER_CHANGE_MS = 2000;
const AFTER_FAILURE_MS = 30_000;

let timer: ReturnType<typeof setTimeout> | null = null;

function saveNow(): void {
  if (timer !== null) clearTimeout(timer);
  timer = null;
  void synchronise();
}

function saveIn(delay: number): void {
  timer ??= setTimeout(saveNow, delay);
}

function noteChange(): void {
  if (lockerStatus.value === "saved") lockerStatus.set("waiting");
  saveIn(AFTER_CHANGE_MS);
}

/** Now, after every change, and whenever the page is left or come back to. */
export function keepLockerInStep(): void {
  for (const store of Object.values(SHELVES).flatMap(({ stores }) => stores)) {
    store.subscribe(noteChange);
  }
  lockerStatus.subscribe(() => {
    if (typeof lockerStatus.value === "object") saveIn(AFTER_FAILURE_MS);
  });
  document.addEventListener("visibilitychange", saveNow);
  addEventListener("online", saveNow);
  saveNow();
}
