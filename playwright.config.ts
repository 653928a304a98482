import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./tests/browser/support/chromium";

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.ts",
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: "list",
  use: {
    viewport: { width: 375, height: 667 },
    locale: "en-GB",
    actionTimeout: 20_000,
    launchOptions: chromiumOptions(),
  },
});
