/** Keeps the site for use with no network. A new version waits until a page asks for it, or every page has closed. */
import { clientsClaim } from "workbox-core";
import { precacheAndRoute, type PrecacheEntry } from "workbox-precaching";
import { openPartCache, type Part } from "./part-cache";

// tools/pocket defines these two.
declare const PRECACHED: PrecacheEntry[];
declare const LEXICON_PARTS: Required<Part>[];

/** The little that is used of a service worker's scope, whose own types cannot be mixed with the page's. */
declare const self: {
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: { waitUntil(work: Promise<unknown>): void }) => void): void;
};

async function fetchLexicons(): Promise<void> {
  const cache = await openPartCache();
  for (const { url, integrity } of LEXICON_PARTS) {
    if (!(await cache.match(url))) await cache.add(new Request(url, { integrity }));
  }
}

async function dropOldLexicons(): Promise<void> {
  const cache = await openPartCache();
  const wanted = LEXICON_PARTS.map(({ url }) => new URL(url, location.href).href);
  for (const request of await cache.keys()) {
    if (!wanted.includes(request.url)) await cache.delete(request);
  }
}

precacheAndRoute(PRECACHED, { ignoreURLParametersMatching: [/./] });
clientsClaim();

// On a first visit the page fetches the lexicons, and shows its progress. An update must be whole before it is offered.
self.addEventListener("install", (event) => self.registration.active && event.waitUntil(fetchLexicons()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldLexicons()));
self.addEventListener("message", (event) => event.waitUntil(self.skipWaiting()));
