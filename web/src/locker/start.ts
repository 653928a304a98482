import { hasServer } from "../protocol/transport";

let started = false;

/** Fetches the locker's code, which no first screen needs, and sets it going. After a failure it may be called again. */
export function startLocker(): void {
  if (started || !hasServer()) return;
  started = true;
  import("./schedule").then(
    ({ keepLockerInStep }) => keepLockerInStep(),
    () => (started = false),
  );
}
