// The home screen's icons, drawn from the page's by librsvg.
import { execFileSync } from "node:child_process";
import { ICON } from "./page";

export const BACKGROUND = "#17343f";

/** A launcher cuts its own shape out of this one, so the picture keeps to the middle. */
const FULL_BLEED = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
  <rect width="100" height="100" fill="${BACKGROUND}"/>${ICON.replace("<svg", '<svg x="12" y="12" width="76" height="76"')}
</svg>`;

function png(svg: string, size: number): Buffer {
  return execFileSync("rsvg-convert", ["--width", String(size), "--height", String(size)], { input: svg });
}

export const APPLE_ICON = "icon-apple.png";

export const MANIFEST_ICONS = [
  { src: "icon-192.png", sizes: "192x192", type: "image/png" },
  { src: "icon-512.png", sizes: "512x512", type: "image/png" },
  { src: "icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
];

export function drawIcons(): Record<string, string | Buffer> {
  const listed = MANIFEST_ICONS.map(({ src, sizes, purpose }) => [
    src,
    png(purpose ? FULL_BLEED : ICON, parseInt(sizes)),
  ]);
  return { "icon.svg": ICON, [APPLE_ICON]: png(FULL_BLEED, 180), ...Object.fromEntries(listed) };
}
