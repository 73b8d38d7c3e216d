import { defineConfig } from "@playwright/test";
import { findChromium, lightestOf } from "./scripts/chromium.js";

const chromium = findChromium();
const lightest = lightestOf(chromium);

const PLAIN = [
  "--disable-3d-apis",
  "--disable-gpu",
  // Each window would start a process for an address bar that nobody sees. This list replaces Playwright's own.
  "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,AimEnabled,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,OptimizationHints,LensOverlay,MediaRouter,DestroyProfileOnBrowserClose,AvoidUnnecessaryBeforeUnloadCheckSync,AvoidCorsURLLoaderRestartOnRedirect",
  "--disable-background-networking",
  // Phones come over plain http, which lacks much that localhost has.
  "--no-proxy-server",
  "--host-resolver-rules=MAP lan.test 127.0.0.1",
];
const WEBGL = [
  "--disable-background-networking",
  "--enable-unsafe-swiftshader",
  "--use-angle=swiftshader",
  // Only the board needs the emulated graphics card, which is slow at drawing the page around it.
  "--disable-gpu-compositing",
];

const LONG = ["lab.spec.ts", "phones.spec.ts"];

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.ts",
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  // A test spends much of its time waiting for frames, so two of them leave two cores partly idle.
  workers: 3,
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
    launchOptions: { executablePath: lightest, args: PLAIN },
  },
  // They start in this order, so that no long test is left to run alone at the end.
  projects: [
    { name: "long", testMatch: LONG },
    {
      name: "webgl",
      testMatch: "board.spec.ts",
      use: { launchOptions: { executablePath: lightest, args: WEBGL } },
    },
    // A headless shell finds no fault with any site that asks to be installed.
    {
      name: "offline",
      testMatch: "offline.spec.ts",
      use: { launchOptions: { executablePath: chromium, args: PLAIN } },
    },
    { name: "rest", testIgnore: [...LONG, "board.spec.ts", "offline.spec.ts"] },
  ],
});
