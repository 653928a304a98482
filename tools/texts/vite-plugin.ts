// Compiles each catalogue in each language to a module of its own, so that the browser parses no message.
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/lib/compile-module.js";
import type { Plugin } from "vite";
import { FALLBACK_LANGUAGE } from "../../web/src/i18n/language";
import { CATALOGUES, flatten, languageName, LANGUAGES, mapMessages, readCatalogue, type Tree } from "./catalogues";

const INDEX = "virtual:locales";

/** Catalogues for paper are read by tools only. */
const SHIPPED = CATALOGUES.filter((name) => !name.endsWith("-print"));

function indexModule(): string {
  const locales = LANGUAGES.map((language) => {
    const loaders = SHIPPED.map((name) => `"${name}": () => import("${INDEX}/${language}/${name}-${language}")`);
    return `"${language}": { name: ${JSON.stringify(languageName(language))}, catalogues: { ${loaders} } }`;
  });
  return `export default { ${locales} };`;
}

/** A tree of pieces of JavaScript, as one expression. */
export function expression(tree: Tree<string>): string {
  if (typeof tree === "string") return tree;
  if (Array.isArray(tree)) return `[${tree.map(expression)}]`;
  return `{\n${Object.entries(tree).map(([key, inner]) => `${JSON.stringify(key)}: ${expression(inner)}`)}}`;
}

function catalogueModule(name: string, wanted: string, rewordedBy?: string): string {
  const rewordings = new Map(flatten((rewordedBy && readCatalogue(rewordedBy, wanted)) || {}));
  const withArguments: Record<string, Record<string, string>> = {};
  const format = new MessageFormat([...new Set([wanted, FALLBACK_LANGUAGE])]);
  let count = 0;
  const tree = mapMessages(name, wanted, ({ path, source: usual, language, takes }) => {
    const source = rewordings.get(`instead.${name}.${path}`) ?? usual;
    if (takes.length === 0) return JSON.stringify(format.compile(source)());
    count += 1;
    withArguments[language] = { ...withArguments[language], [count]: source };
    return `compiled["${language}"][${count}]`;
  });
  const compiled = String(compileModule(format, withArguments)).replace("export default", "const compiled =");
  return `${compiled};\nexport default ${expression(tree)};`;
}

/** `rewordedBy` names a catalogue whose `instead.NAME` holds messages that replace those of the catalogue NAME. */
export function locales({ rewordedBy }: { rewordedBy?: string } = {}): Plugin {
  return {
    name: "locales",
    resolveId: (id) => (id.startsWith(INDEX) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${INDEX}`)) return null;
      const [, language, file] = id.split("/");
      return language ? catalogueModule(file.slice(0, -`-${language}`.length), language, rewordedBy) : indexModule();
    },
  };
}
