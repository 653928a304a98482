import { readFileSync } from "node:fs";
import { transformSync } from "esbuild";
import postcss from "postcss";
import { build, type Rollup } from "vite";
import { beforeAll, expect, test } from "vitest";
import { styleFallbacks } from "../../tools/browsers/style-fallbacks";

/** Built-ins newer than Chromium 68, by the core-js module that would supply each. */
const BUILT_INS: Record<string, RegExp> = {
  "es.array.at": /\.at\(/,
  "es.array.find-last": /\.findLast(Index)?\(/,
  "es.array.flat": /\.flat\(/,
  "es.array.flat-map": /\.flatMap\(/,
  "es.array.to-sorted": /\.to(Sorted|Reversed|Spliced)\(/,
  "es.global-this": /\bglobalThis\b/,
  "es.object.from-entries": /\bObject\.fromEntries\b/,
  "es.object.group-by": /\b(Object|Map)\.groupBy\b/,
  "es.object.has-own": /\bObject\.hasOwn\b/,
  "es.promise.all-settled": /\bPromise\.allSettled\b/,
  "es.promise.any": /\bPromise\.any\b|\bAggregateError\b/,
  "es.promise.with-resolvers": /\bPromise\.withResolvers\b/,
  "es.string.match-all": /\.matchAll\(/,
  "es.string.replace-all": /\.replaceAll\(/,
  "web.queue-microtask": /\bqueueMicrotask\b/,
  "web.structured-clone": /\bstructuredClone\(/,
};
const BEYOND_CORE_JS =
  /\b(WeakRef|FinalizationRegistry|AbortSignal\.\w+|Intl\.(RelativeTimeFormat|Locale))\b|\.(replaceChildren|toggleAttribute|getAnimations|requestSubmit|randomUUID)\(/;

let chunks: Rollup.OutputChunk[];

beforeAll(async () => {
  const { output } = (await build({ logLevel: "error", build: { write: false } })) as Rollup.RollupOutput;
  chunks = output.filter((file) => file.type === "chunk");
}, 180_000);

test("the built scripts hold no syntax that Chromium 68 lacks", { timeout: 60_000 }, () => {
  const printed = (code: string, target: string) => transformSync(code, { target }).code;
  const needsLowering = (code: string) => printed(code, "chrome68") !== printed(code, "esnext");
  expect(needsLowering("a ??= b")).toBe(true);
  expect(chunks.filter(({ code }) => needsLowering(code)).map(({ fileName }) => fileName)).toEqual([]);
});

test("every newer built-in that the built scripts use is supplied", () => {
  const modules = chunks.flatMap((chunk) => Object.entries(chunk.modules));
  const code = modules.flatMap(([id, module]) => (id.includes("core-js") ? [] : [module.code])).join("\n");
  const used = Object.keys(BUILT_INS).filter((name) => BUILT_INS[name].test(code));
  expect(used).toContain("es.array.at");
  expect(used.filter((name) => !modules.some(([id]) => id.endsWith(`core-js/modules/${name}.js`)))).toEqual([]);
  expect(BEYOND_CORE_JS.exec(code)?.[0]).toBeUndefined();
});

test("no built-in is supplied that a browser with Object.hasOwn, which fetches none, could lack", () => {
  const supplied = readFileSync("web/src/old-browsers/built-ins.ts", "utf8");
  expect(supplied).not.toMatch(/find-last|to-sorted|group-by|with-resolvers|structured-clone/);
});

test("the first script, which runs before any built-in is supplied, uses none", () => {
  const entry = chunks.find(({ isEntry }) => isEntry)!;
  expect(entry.imports).toEqual([]);
  expect(Object.keys(BUILT_INS).filter((name) => BUILT_INS[name].test(entry.code))).toEqual([]);
});

test("the script that turns away older browsers is ES5", () => {
  const code = readFileSync("web/public/too-old.js", "utf8");
  expect(transformSync(code, { target: "es5" }).code).toBe(transformSync(code).code);
});

test.each([
  ["a{inset:auto 0 var(--k, 0)}", "a{top:auto;right:0;bottom:var(--k, 0);left:0}"],
  ["a{padding-block:1px 2px}", "a{padding-top:1px;padding-bottom:2px}"],
  ["a{width:min(100% - 1rem, 40rem)}", "@supports not (width: min(1px, 1%)){a{width:40rem}}"],
  ["a{width:min(100%, 40rem)}", "{a{width:40rem;max-width:100%}}"],
  ["a{width:clamp(1rem, 2vw, 9rem)}", "{a{width:2vw}}"],
  ["a{font-size:min(100vw / 64, 100vh / 36)}", "{a{font-size:calc(100vh / 36)}}"],
  ["a{margin:max(1px, 2px);margin-top:0}", "{a{margin:2px;margin-top:0}}"],
  ["a{align-items:end}", "a{align-items:flex-end}"],
  ["a{height:90dvh}", "@supports not (height: 1dvh){a{height:90vh}}"],
  ["a>:is(b, i):focus-visible{top:0}", "@supports not (aspect-ratio: 1){a>b:focus, a>i:focus{top:0}}"],
])("%s gets a fallback", (style, fallback) => {
  expect(postcss(styleFallbacks()).process(style).css).toContain(fallback);
});
