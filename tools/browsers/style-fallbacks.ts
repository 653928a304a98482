/**
 * A PostCSS plugin for what esbuild does not lower. Each fallback follows its rule, under a condition that only a
 * browser without the feature meets, so that newer browsers never see it.
 */
import postcss, { type Declaration, type Plugin, type Rule } from "postcss";

const { comma, space } = postcss.list;

/** Pixels in a unit on a television, under its browser's toolbar. */
const TV_PIXELS: Record<string, number> = { px: 1, em: 16, rem: 16, "%": 19.2, vw: 19.2, vh: 10, dvh: 10, vmin: 10 };

/** The size of terms that are added or subtracted, each a length that may be divided. Anything else counts as 0. */
function pixelsOnTv(sum: string): number {
  const terms = [...sum.matchAll(/(- )?([\d.]+)([a-z%]+)(?: \/ ([\d.]+))?/g)];
  return terms.reduce((total, [, minus, amount, unit, divisor = "1"]) => {
    const pixels = (Number(amount) * (TV_PIXELS[unit] ?? 0)) / Number(divisor);
    return minus ? total - pixels : total + pixels;
  }, 0);
}

/** Replaces `min()`, `max()` and `clamp()` by the argument that wins on a television. */
function withoutComparisons(value: string): string {
  return value.replace(/\b(min|max|clamp)\(((?:[^()]|\([^()]*\))*)\)/g, (_, name: string, inside: string) => {
    const rising = comma(inside).sort((a, b) => pixelsOnTv(a) - pixelsOnTv(b));
    const winner = rising[{ min: 0, clamp: 1 }[name] ?? rising.length - 1];
    return winner.includes(" ") ? `calc(${winner})` : winner;
  });
}

const withoutDynamicUnits = (value: string) => value.replace(/(\d)dv([hw])\b/g, "$1v$2");

/** `inset` and the logical shorthands, side by side. Every language of the client runs from left to right. */
function sidesOf({ prop, value }: Declaration): [prop: string, value: string][] | undefined {
  const [, box, axis] = /^(inset|margin|padding)(?:-(inline|block))?$/.exec(prop) ?? [];
  if (!box || (!axis && box !== "inset")) return undefined;
  const [first, second = first, third = first, fourth = second] = space(value);
  const sides = { inline: ["left", "right"], block: ["top", "bottom"] }[axis] ?? ["top", "right", "bottom", "left"];
  const prefix = box === "inset" ? "" : `${box}-`;
  return sides.map((side, index) => [prefix + side, [first, second, third, fourth][index]]);
}

/** The selectors that mean the same without `:is()` and `:focus-visible`. */
function olderSelectors(selector: string): string[] {
  const group = /:is\(((?:[^()]|\([^()]*\))*)\)/.exec(selector);
  if (!group) return [selector.replaceAll(":focus-visible", ":focus")];
  return comma(group[1]).flatMap((choice) => olderSelectors(selector.replace(group[0], choice)));
}

function addFallback(rule: Rule, missing: string, fallback: Rule): void {
  rule.after(postcss.atRule({ name: "supports", params: `not (${missing})` }).append(fallback));
}

function addValueFallback(rule: Rule, missing: string, lower: (value: string) => string): void {
  const declarations = rule.nodes.filter((node) => node.type === "decl");
  const first = declarations.findIndex(({ value }) => lower(value) !== value);
  if (first < 0) return;
  const lowered = declarations.filter(({ value }) => lower(value) !== value);
  // A longhand that follows its lowered shorthand must still win.
  const repeated = declarations.slice(first).filter(({ prop }) => lowered.some((one) => prop.startsWith(one.prop)));
  const fallback = rule.clone({ nodes: [] });
  for (const { prop, value, important } of repeated) {
    fallback.append({ prop, value: withoutDynamicUnits(lower(value)), important });
  }
  const capped = lowered.some(({ prop, value }) => prop === "width" && value.startsWith("min(100%,"));
  if (capped) fallback.append({ prop: "max-width", value: "100%" });
  addFallback(rule, missing, fallback);
}

/** An old flex box knows `start` and `end` only with a prefix, which means the same to a grid. */
function prefixAlignment(declaration: Declaration): void {
  if (["start", "end"].includes(declaration.value)) declaration.value = `flex-${declaration.value}`;
}

function lowerRule(rule: Rule): void {
  rule.walkDecls(/^(align-|justify-content)/, prefixAlignment);
  rule.walkDecls((declaration) => {
    const sides = sidesOf(declaration);
    if (sides) declaration.replaceWith(sides.map(([prop, value]) => declaration.clone({ prop, value })));
  });
  addValueFallback(rule, "width: min(1px, 1%)", withoutComparisons);
  addValueFallback(rule, "height: 1dvh", withoutDynamicUnits);

  const selectors = rule.selectors.filter((selector) => !selector.includes(":has(")).flatMap(olderSelectors);
  if (selectors.length === 0 || selectors.join() === rule.selectors.join()) return;
  // Old browsers cannot be asked about a selector, so they are asked about a property of the same age.
  const sameAge = rule.selector.includes(":has(") ? "container-type: size" : "aspect-ratio: 1";
  const fallback = rule.clone({ selectors });
  addFallback(rule, sameAge, fallback);
  lowerRule(fallback);
}

export function styleFallbacks(): Plugin {
  return {
    postcssPlugin: "style-fallbacks",
    OnceExit(root) {
      const rules: Rule[] = [];
      root.walkRules((rule) => void rules.push(rule));
      rules.filter(({ parent }) => !(parent && "name" in parent && parent.name === "keyframes")).forEach(lowerRule);
    },
  };
}
