import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { findChromium, lightestOf } from "../../scripts/chromium.js";
import { scratch } from "./scratch";

const WORKS = "#!/bin/sh\nexit 0";
const STUB = "#!/bin/sh\nexit 1";

describe.skipIf(process.platform === "win32")("the browser for the tests", () => {
  it.each([
    ["the one in CHROME_PATH", { mine: WORKS, chromium: WORKS }, "mine"],
    ["else one on the PATH", { chromium: WORKS }, "chromium"],
    ["never one that doesn't start", { "chromium-browser": STUB, "google-chrome": WORKS }, "google-chrome"],
  ])("is %s", (_which, programs, found) => {
    const { root } = scratch([], programs);
    expect(findChromium({ PATH: root, CHROME_PATH: join(root, "mine") })).toBe(join(root, found));
  });

  it.each([
    [WORKS, "chromium-headless-shell"],
    [STUB, "chromium"],
  ])("gives way to a headless shell beside it only if that starts (%#)", (shell, found) => {
    const { root } = scratch([], { chromium: WORKS, "chromium-headless-shell": shell });
    expect(lightestOf(join(root, "chromium"))).toBe(join(root, found));
  });
});
