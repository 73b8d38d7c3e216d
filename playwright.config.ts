import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.ts",
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 45_000 },
  reporter: "list",
  globalSetup: "./tests/browser/setup.ts",
  use: {
    viewport: { width: 1440, height: 900 },
    // With no GPU, painting is much of a test's time, and this is a quarter of the pixels.
    deviceScaleFactor: 0.5,
    contextOptions: { reducedMotion: "reduce" },
    // A page that a service worker answers gets past `page.route`.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: findChromium(),
      args: [
        "--disable-3d-apis",
        "--disable-gpu",
        // Each window would start a process for an address bar that nobody sees. This list replaces Playwright's own.
        "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,AimEnabled,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,OptimizationHints,LensOverlay,MediaRouter,DestroyProfileOnBrowserClose,AvoidUnnecessaryBeforeUnloadCheckSync,AvoidCorsURLLoaderRestartOnRedirect",
        "--disable-background-networking",
        // Phones come over plain http, which lacks much that localhost has.
        "--no-proxy-server",
        "--host-resolver-rules=MAP lan.test 127.0.0.1",
      ],
    },
  },
});
