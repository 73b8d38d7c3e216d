import "./build.js";
import { runTool, stop } from "./run.js";

if (!runTool("vitest/vitest.mjs", ["run"])) process.exit(1);

// This imports Playwright, which a fresh clone has only now.
const { obtainChromium } = await import("./chromium.js");
const browser = obtainChromium();

const SKIPPED =
  "The browser tests were SKIPPED: no Chromium or Chrome could be found or installed. " +
  "Install one, or set CHROME_PATH to where it is.";

if (browser) {
  const env = { ...process.env, CHROME_PATH: browser };
  if (!runTool("@playwright/test/cli.js", ["test"], { env })) process.exit(1);
} else if (process.env.CI) stop(`${SKIPPED} In CI that is a failure.`);
else console.error(SKIPPED);
