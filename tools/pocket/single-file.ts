import { languageOf } from "../../web/src/pocket/messages";
import type { Client } from "./bundles";
import { ICON, inlineScript, pageHtml } from "./page";
import { describe, type PackedParts } from "./parts";

/** The script stands before the lexicons, so that the page starts while the browser is still reading them. */
export function singleFile({ script, style }: Client, parts: PackedParts): string {
  const names = Object.keys(parts);
  const element = (name: string) =>
    `<script type="application/gzip" id="part:${name}">${parts[name].toString("base64")}</script>`;
  const lexicons = names.filter(languageOf);
  const others = names.filter((name) => !lexicons.includes(name));
  return pageHtml({
    iconUrl: `data:image/svg+xml,${encodeURIComponent(ICON)}`,
    parts: Object.fromEntries(names.map((name) => [name, describe(parts[name])])),
    head: `<style>${style}</style>`,
    body: [...others.map(element), inlineScript(script), ...lexicons.map(element)].join("\n"),
  });
}
