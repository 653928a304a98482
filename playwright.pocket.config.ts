import { defineConfig } from "@playwright/test";
import browserTests from "./playwright.config";

export default defineConfig(browserTests, {
  testDir: "tests/pocket",
  outputDir: "test-results/pocket",
  globalSetup: "./tests/pocket/support/build.ts",
});
