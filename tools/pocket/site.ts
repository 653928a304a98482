import { languageOf } from "../../web/src/pocket/messages";
import { bundleServiceWorker, type Client } from "./bundles";
import { APPLE_ICON, BACKGROUND, drawIcons, MANIFEST_ICONS } from "./icons";
import { pageHtml } from "./page";
import { describe, integrityOf, sha256, type PackedParts } from "./parts";
import { readLicences } from "./sources";

type Files = Record<string, string | Buffer>;

const MANIFEST = {
  name: "Railhead",
  short_name: "Railhead",
  description: "Board games on one device, with no network.",
  start_url: "./",
  scope: "./",
  display: "standalone",
  background_color: BACKGROUND,
  theme_color: BACKGROUND,
  icons: MANIFEST_ICONS,
};

const fingerprint = (contents: string | Buffer) => sha256(contents).toString("hex").slice(0, 12);
const assetPath = (name: string, contents: string | Buffer, ending: string) =>
  `assets/${name}-${fingerprint(contents)}.${ending}`;

/** Hosts may rewrite pages and pictures, so only the parts are checked. An asset's name is its revision. */
function precacheEntry([url, contents]: [string, string | Buffer]) {
  return {
    url,
    revision: url.startsWith("assets/") ? null : fingerprint(contents),
    integrity: url.endsWith(".bin") ? integrityOf(contents) : undefined,
  };
}

/** The site's files by path. Every address in them is relative, so that it works in any folder. */
export async function siteFiles({ script, style }: Client, packed: PackedParts): Promise<Files> {
  const names = Object.keys(packed);
  // Some hosts would serve a ".gz" unpacked.
  const partOf = (name: string) => ({ ...describe(packed[name]), url: assetPath(name, packed[name], "bin") });
  const filesOf = (names: string[]) => Object.fromEntries(names.map((name) => [partOf(name).url, packed[name]]));
  const lexicons = names.filter(languageOf);
  const scriptPath = assetPath("client", script, "js");
  const stylePath = assetPath("client", style, "css");

  const precached: Files = {
    "index.html": pageHtml({
      iconUrl: "icon.svg",
      parts: Object.fromEntries(names.map((name) => [name, partOf(name)])),
      head: [
        '<link rel="manifest" href="manifest.json" />',
        `<link rel="apple-touch-icon" href="${APPLE_ICON}" />`,
        `<link rel="stylesheet" href="${stylePath}" />`,
      ].join("\n"),
      body: `<script src="${scriptPath}"></script>`,
    }),
    "manifest.json": JSON.stringify(MANIFEST, null, 2),
    [scriptPath]: script,
    [stylePath]: style,
    ...drawIcons(),
    ...filesOf(names.filter((name) => !lexicons.includes(name))),
  };
  const serviceWorker = await bundleServiceWorker({
    PRECACHED: Object.entries(precached).map(precacheEntry),
    LEXICON_PARTS: lexicons.map(partOf),
  });
  const licences = Object.entries(readLicences()).map(([name, notice]) => [`licences/${name}`, notice]);
  return { ...precached, ...filesOf(lexicons), ...Object.fromEntries(licences), "service-worker.js": serviceWorker };
}
