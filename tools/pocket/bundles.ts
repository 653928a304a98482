// The pocket edition's three scripts: the page's, the worker's and the service worker's.
import { join } from "node:path";
import * as esbuild from "esbuild";
import * as vite from "vite";
import { styleFallbacks } from "../browsers/style-fallbacks";
import { TARGETS } from "../browsers/targets";
import { locales } from "../texts/vite-plugin";
import { ENGINE_FOLDER } from "./sources";

const SOURCE = "web/src/pocket";

export interface Client {
  script: string;
  style: string;
}

/** One classic script and one style sheet with its fonts inside: a page opened from disk can import nothing. */
export async function bundleClient(): Promise<Client> {
  const { output } = (await vite.build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    plugins: [locales({ rewordedBy: "pocket" })],
    esbuild: { jsx: "automatic", jsxImportSource: "preact" },
    css: { postcss: { plugins: [styleFallbacks()] } },
    build: {
      write: false,
      target: TARGETS,
      modulePreload: false,
      cssCodeSplit: false,
      assetsInlineLimit: () => true,
      chunkSizeWarningLimit: Infinity,
      rollupOptions: { input: join(SOURCE, "main.tsx"), output: { format: "iife", inlineDynamicImports: true } },
    },
  })) as vite.Rollup.RollupOutput;
  const [script, style, ...others] = output;
  if (style?.type !== "asset" || others.length > 0)
    throw new Error("The client is not one script and one style sheet.");
  return { script: script.code, style: String(style.source) };
}

async function bundle(entry: string, options: esbuild.BuildOptions): Promise<string> {
  const { outputFiles } = await esbuild.build({
    ...options,
    entryPoints: [join(SOURCE, entry)],
    bundle: true,
    minify: true,
    format: "iife",
    target: TARGETS.filter((target) => !target.startsWith("chrome")),
    write: false,
  });
  return outputFiles[0].text;
}

export function bundleWorker(): Promise<string> {
  return bundle("worker/main.ts", {
    alias: { "virtual:engine": join(ENGINE_FOLDER, "engine.mjs") },
    // Emscripten's loader imports these under Node only.
    external: ["module", "node:*"],
    define: { "import.meta.url": "location.href" },
  });
}

/** `constants` are those that service-worker.ts declares. */
export function bundleServiceWorker(constants: Record<string, unknown>): Promise<string> {
  const values = Object.entries({ ...constants, "process.env.NODE_ENV": "production" });
  return bundle("service-worker.ts", {
    define: Object.fromEntries(values.map(([name, value]) => [name, JSON.stringify(value)])),
  });
}
