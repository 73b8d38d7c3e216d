import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.ts",
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  webServer: {
    command: "node bin/weathergage.js serve --port 0 --no-open",
    // Playwright puts a named group in the environment, and takes its base URL from this one.
    wait: { stdout: /is at (?<playwright_test_base_url>http:\S+)/ },
    timeout: 300_000,
  },
  use: {
    viewport: { width: 1440, height: 900 },
    contextOptions: { reducedMotion: "reduce" },
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: findChromium(),
      args: ["--disable-3d-apis", "--disable-background-networking"],
    },
  },
});
