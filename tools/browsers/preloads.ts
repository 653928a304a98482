// Names in index.html the files that its small script will want, so that a slow link is never idle. See main.tsx.
import type { HtmlTagDescriptor, Plugin, Rollup } from "vite";

const HEAD_START = /\/web\/src\/head-start\.ts$/;
const PAGE = /\/web\/src\/draw-page\.tsx$/;
const FOR_TV = /\/web\/src\/games\/totems\/index\.ts$/;

/** The chunks that hold those modules, with all that they import and their styles. */
function filesFor(modules: RegExp, bundle: Rollup.OutputBundle): string[] {
  const all = Object.values(bundle).filter((file) => file.type === "chunk");
  const needed = new Set(all.filter(({ moduleIds }) => moduleIds.some((id) => modules.test(id))));
  for (const chunk of needed) {
    for (const name of chunk.imports) needed.add(bundle[name] as Rollup.OutputChunk);
  }
  const chunks = [...needed].filter(({ isEntry }) => !isEntry);
  return chunks.flatMap(({ fileName, viteMetadata }) => [fileName, ...viteMetadata!.importedCss]);
}

function preload(file: string): HtmlTagDescriptor {
  const kind = file.endsWith(".css") ? { rel: "preload", as: "style" } : { rel: "modulepreload" };
  return { tag: "link", attrs: { ...kind, crossorigin: true, href: `./${file}` }, injectTo: "head" };
}

export function preloads(): Plugin {
  return {
    name: "preloads",
    transformIndexHtml(_html, { bundle }) {
      if (!bundle) return [];
      const first = filesFor(HEAD_START, bundle);
      const page = filesFor(PAGE, bundle).filter((file) => !first.includes(file));
      const forTv = filesFor(FOR_TV, bundle).filter((file) => !first.includes(file) && !page.includes(file));
      const whenWanted = { tag: "template", attrs: { id: "tv-files" }, children: forTv.map(preload) };
      // The first file named takes over the page's own connection, and so comes a round trip before the others.
      const ahead = first.map((file): HtmlTagDescriptor => ({ ...preload(file), injectTo: "head-prepend" }));
      return [...ahead, ...page.map(preload), { ...whenWanted, injectTo: "head" }];
    },
  };
}
