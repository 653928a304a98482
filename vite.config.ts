import { resolve } from "node:path";
import { defineConfig } from "vite";
import { preloads } from "./tools/browsers/preloads";
import { styleFallbacks } from "./tools/browsers/style-fallbacks";
import { TARGETS } from "./tools/browsers/targets";
import { locales } from "./tools/texts/vite-plugin";

export default defineConfig({
  root: "web",
  base: "./",
  plugins: [locales(), preloads()],
  esbuild: { jsx: "automatic", jsxImportSource: "preact" },
  css: { postcss: { plugins: [styleFallbacks()] } },
  build: {
    outDir: resolve(process.env.RAILHEAD_WEB || "build/web"),
    emptyOutDir: true,
    target: TARGETS,
    // The content security policy allows no data: fonts.
    assetsInlineLimit: 0,
    // A browser asks for six files at a time, so even the smallest can cost a slow link a round trip.
    rollupOptions: { output: { experimentalMinChunkSize: 1000 } },
  },
});
