import { defineConfig } from "vitest/config";
import { locales } from "./tools/texts/vite-plugin";

const unit = { include: ["tests/web/**/*.test.ts"], setupFiles: ["tools/texts/node.ts"] };
const system = { include: ["tests/system/**/*.test.ts"], testTimeout: 90_000, hookTimeout: 60_000 };
const browsers = {
  include: ["tests/other-browsers/*.test.ts"],
  testTimeout: 180_000,
  hookTimeout: 90_000,
  expect: { poll: { timeout: 60_000 } },
};
const suites: Record<string, object | undefined> = { system, browsers };

export default defineConfig(({ mode }) => ({
  plugins: [locales()],
  esbuild: { jsx: "automatic", jsxImportSource: "preact" },
  test: { ...(suites[mode] ?? unit), fileParallelism: false },
}));
