import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const SOURCES = readdirSync("web/src", { recursive: true, encoding: "utf8" }).filter((file) =>
  /\.(css|tsx?)$/.test(file),
);

/** Features that Chromium would pass and Safari 16.0 lacks. The compiler already holds the language itself to ES2022. */
const TOO_NEW: Record<string, [pattern: RegExp, example: string]> = {
  "CSS nesting": [/^\s+&[ .:[]/m, "a {\n  &:hover {}\n}"],
  "newer colour functions": [/(color-mix|light-dark)\(|\b(rgb|hsl|oklch)\(from /, "color: light-dark(red, blue)"],
  "ranges in media queries": [/@media[^{]*[<>]/, "@media (width >= 40rem) {}"],
  "newer at-rules": [/@(property|scope|starting-style)\b/, "@starting-style {}"],
  "newer properties": [/\b(text-wrap|field-sizing|anchor-name|content-visibility):/, "text-wrap: balance"],
  "line-height units": [/\dr?lh\b/, "height: 2lh"],
  "look-behind": [/\(\?<[=!]/, "/(?<=a)b/"],
  "newer browser APIs": [
    /\b(CompressionStream|OffscreenCanvas|requestIdleCallback|startViewTransition|showPopover|checkVisibility|URL\.(canParse|parse))\b/,
    "requestIdleCallback(draw)",
  ],
};

test.each(Object.entries(TOO_NEW))("the client does without %s", (_, [pattern, example]) => {
  expect(example).toMatch(pattern);
  expect(SOURCES).toContain("styles/tokens.css");
  expect(SOURCES.filter((file) => pattern.test(readFileSync(`web/src/${file}`, "utf8")))).toEqual([]);
});
