import { defineConfig } from "vitest/config";

const unit = { include: ["tests/web/**/*.test.ts"] };
const system = { include: ["tests/system/**/*.test.ts"], testTimeout: 90_000, hookTimeout: 60_000 };

export default defineConfig(({ mode }) => ({
  esbuild: { jsx: "automatic", jsxImportSource: "preact" },
  test: { ...(mode === "system" ? system : unit), fileParallelism: false },
}));
