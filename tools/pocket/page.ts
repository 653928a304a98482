// The pocket edition's page, made from the server's.
import { readFileSync } from "node:fs";
import type { Part } from "../../web/src/pocket/part-cache";

export const ICON = readFileSync("web/public/icon.svg", "utf8");

interface PageContents {
  iconUrl: string;
  parts: Record<string, Part>;
  /** HTML for the end of the head and of the body. */
  head: string;
  body: string;
}

/** These two sequences would end or derail a script element. In code they occur only within literals. */
export function inlineScript(code: string): string {
  return `<script>${code.replace(/<(?=\/script|!--)/gi, "\\x3c")}</script>`;
}

export function pageHtml({ iconUrl, parts, head, body }: PageContents): string {
  const tooOld = inlineScript(readFileSync("web/public/too-old.js", "utf8"));
  const partList = `<script type="application/json" id="parts">${JSON.stringify(parts)}</script>`;
  const edits: [RegExp, string][] = [
    [/\s*<script.*<\/script>/g, ""],
    [/<html/, '<html data-storage-prefix="railhead-pocket."'],
    [/\.\/icon\.svg/, iconUrl],
    [/<\/head>/, `${head}\n</head>`],
    [/<\/body>/, `${tooOld}\n${partList}\n${body}\n</body>`],
  ];
  return edits.reduce(
    (html, [pattern, replacement]) => {
      if (!pattern.test(html)) throw new Error(`web/index.html no longer has ${pattern}.`);
      return html.replace(pattern, () => replacement);
    },
    readFileSync("web/index.html", "utf8"),
  );
}
