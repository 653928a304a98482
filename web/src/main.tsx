// The client arrives in three parts, each of which sets the network to work while the next is on its way: this script,
// head-start.ts and draw-page.tsx. This one runs before any built-in is supplied, so it imports almost nothing.
import { openEarlySocket } from "./protocol/early-socket";

/** A board of Totems is the slowest first screen, so a TV fetches that game before it knows which is being played. */
function preloadForTv(): void {
  const files = document.querySelector<HTMLTemplateElement>("#tv-files");
  if (files) document.head.append(files.content);
}

async function load(): Promise<void> {
  if (!("hasOwn" in Object)) await import("./old-browsers/built-ins");
  await import("./head-start");
}

if (/^#\/tv?\/./.test(location.hash)) openEarlySocket();
if (location.hash.startsWith("#/tv/")) preloadForTv();
void load();
