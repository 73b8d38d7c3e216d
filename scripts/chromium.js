// Finds a browser for the browser tests, or installs one.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";
import { run, runTool } from "./run.js";

const MINUTE = 60_000;
const COMMANDS = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chrome.exe",
];
const MAC_APPS = ["Google Chrome", "Chromium"];
const WINDOWS_FOLDERS = ["Google/Chrome", "Chromium"];

function candidates(env) {
  const path = (env.PATH ?? "").split(delimiter).filter(Boolean);
  const macHomes = ["/Applications", join(homedir(), "Applications")];
  const windowsHomes = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA].filter(Boolean);
  return [
    ...[env.CHROME_PATH, env.CHROME_BIN].filter(Boolean),
    ...COMMANDS.flatMap((command) => path.map((folder) => join(folder, command))),
    ...MAC_APPS.flatMap((app) => macHomes.map((home) => join(home, `${app}.app/Contents/MacOS`, app))),
    ...WINDOWS_FOLDERS.flatMap((app) =>
      windowsHomes.map((home) => join(home, app, "Application/chrome.exe")),
    ),
    chromium.executablePath(),
  ];
}

/** Some are only stubs, or lack a library. On Windows, asking for the version would open a window. */
const starts = (path) =>
  existsSync(path) &&
  (process.platform === "win32" || run(path, ["--version"], { stdio: "ignore", timeout: MINUTE }));

export const findChromium = (env = process.env) => candidates(env).find(starts);

/** Debian has Chromium without its windows as well, which opens a page for much less. */
export const lightestOf = (browser) => [`${browser}-headless-shell`].find(starts) ?? browser;

function installDebians() {
  if (process.getuid?.() !== 0) return;
  const options = { env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
  run("apt-get", ["update", "-qq"], options);
  for (const name of ["chromium", "chromium-headless-shell"])
    run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", name], options);
}

const installPlaywrights = () =>
  runTool("@playwright/test/cli.js", ["install", "chromium", "--no-shell"], { timeout: 10 * MINUTE });

export function obtainChromium() {
  let found = findChromium();
  if (!found) console.error("No Chromium or Chrome was found, so one is being installed…");
  for (const install of [installDebians, installPlaywrights]) {
    if (found) break;
    install();
    found = findChromium();
  }
  return found;
}
