/** The site's copy of itself in this browser, and its updates. The single file needs neither. */
import { Store } from "../device/store";
import { keepLexicon, LEXICONS, PARTS } from "./parts";

export const isSite = PARTS["engine.wasm"].url !== undefined;

/** How much of the site is saved, in percent, or how the saving ended. */
export const offlineCopy = new Store<number | "whole" | "partial" | "impossible">(0);
/** The service worker of a newer version, which is downloaded and waiting. */
export const update = new Store<ServiceWorker | null>(null);

async function keepLexicons(): Promise<void> {
  const total = LEXICONS.reduce((sum, name) => sum + PARTS[name].bytes, 0);
  let done = 0;
  let whole = true;
  for (const name of LEXICONS) {
    const kept = await keepLexicon(name, (bytes) => offlineCopy.set(Math.floor((100 * (done + bytes)) / total)));
    whole &&= kept;
    done += PARTS[name].bytes;
  }
  offlineCopy.set(whole ? "whole" : "partial");
}

function watchForUpdates(registration: ServiceWorkerRegistration): void {
  const look = () => update.set(registration.active && registration.waiting);
  const follow = () => registration.installing?.addEventListener("statechange", look);
  registration.addEventListener("updatefound", follow);
  follow();
  look();
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => undefined));
}

/** The files that this page was built with are gone once another version has taken over. */
function reloadOnUpdate(): void {
  let controlled = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (controlled) location.reload();
    controlled = true;
  });
}

/** Resolves to whether a version is installed, once the first attempt has ended. */
function installed({ active, installing, waiting }: ServiceWorkerRegistration): Promise<boolean> {
  const worker = installing ?? waiting;
  if (active || !worker) return Promise.resolve(active !== null);
  return new Promise((answer) => {
    worker.addEventListener("statechange", () => {
      if (worker.state === "activated" || worker.state === "redundant") answer(worker.state === "activated");
    });
  });
}

async function saveCopy(): Promise<void> {
  const registration = await navigator.serviceWorker.register("service-worker.js");
  watchForUpdates(registration);
  if (await installed(registration)) await keepLexicons();
  else offlineCopy.set("partial");
}

/** Saves the site in the background, and tries again whenever the network comes back. */
export function keepOffline(): void {
  try {
    reloadOnUpdate();
  } catch {
    // Plain HTTP has no service workers.
    return offlineCopy.set("impossible");
  }
  const attempt = () =>
    saveCopy().catch((error) => offlineCopy.set(error instanceof TypeError ? "partial" : "impossible"));
  addEventListener("online", () => offlineCopy.value === "partial" && attempt());
  void attempt();
}

export function applyUpdate(): void {
  update.value?.postMessage("take over");
}
