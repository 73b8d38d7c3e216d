// The real scripts, in a checkout whose npm and tools only say that they were run.
import { spawnSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { engines } from "../../package.json";
import { scratch } from "./scratch";

const lock = (version: string) => JSON.stringify({ packages: { "node_modules/vite": { version } } });

const VITE = `
  const fs = require("node:fs");
  const folder = process.argv[process.argv.indexOf("--outDir") + 1];
  const source = fs.readFileSync("src/word.txt", "utf8");
  console.log("ran vite");
  if (source === "broken") process.exit(1);
  fs.mkdirSync(folder, { recursive: true });
  if (!process.argv.includes("served")) fs.writeFileSync(folder + "/sw.js", "");
  fs.writeFileSync(folder + "/cli.js", "export const main = () => console.log('" + source + "');");`;

const NPM = `#!${process.execPath}
  const fs = require("node:fs");
  console.log("ran npm " + process.argv[2]);
  fs.cpSync("registry", "node_modules", { recursive: true });
  fs.copyFileSync("package-lock.json", "node_modules/.package-lock.json");`;

function checkout() {
  const { root, write } = scratch(["bin", "scripts", "package.json"], {
    "package-lock.json": lock("1.0.0"),
    "src/word.txt": "first",
    "scripts/api.js": `import fs from "node:fs"; fs.mkdirSync(process.argv[2]); console.log("ran api");`,
    "path/package.json": "{}",
    "path/npm": NPM,
    "registry/vite/bin/vite.js": VITE,
    "registry/vitest/vitest.mjs": "console.log('ran vitest')",
    "registry/@playwright/test/cli.js": "console.log('ran playwright', process.env.CHROME_PATH)",
  });
  const node = (script: string, env = {}) =>
    spawnSync(process.execPath, [script], {
      cwd: root,
      encoding: "utf8",
      env: { PATH: join(root, "path"), ...env },
    });
  const start = (env = {}) => {
    const { status, stdout, stderr } = node("bin/weathergage.js", env);
    return { status, stdout, ran: stderr.match(/(?<=^ran ).*/gm) ?? [] };
  };
  /** The environment in which this Node passes for another. */
  const onNode = (version: string) => {
    write(
      "version.cjs",
      `Object.defineProperty(process, "version", { value: "v${version}" });
       Object.defineProperty(process.versions, "node", { value: "${version}" });`,
    );
    return { NODE_OPTIONS: "--require ./version.cjs" };
  };
  return { root, write, node, start, onNode };
}

it("asks for the Node that Vite asks for", () => {
  expect(JSON.parse(readFileSync("node_modules/vite/package.json", "utf8"))).toMatchObject({ engines });
});

// The stand-in for npm is a script with a #! line.
describe.skipIf(process.platform === "win32")("a checkout", () => {
  it("is installed and built once, with standard output left clean", () => {
    const { start } = checkout();
    expect(start()).toEqual({ status: 0, stdout: "first\n", ran: ["npm ci", "vite"] });
    expect(start()).toEqual({ status: 0, stdout: "first\n", ran: [] });
  });

  it("is rebuilt when a source changes or the build is gone", () => {
    const { root, start, write } = checkout();
    start();
    write("src/word.txt", "second");
    expect(start()).toEqual({ status: 0, stdout: "second\n", ran: ["vite"] });
    rmSync(join(root, "dist/cli.js"));
    expect(start().ran).toEqual(["vite"]);
  });

  it("follows a changed lock file without deleting what is installed", () => {
    const { start, write } = checkout();
    start();
    write("package-lock.json", lock("1.0.1"));
    expect(start().ran).toEqual(["npm install", "vite"]);
  });

  it.each(["18.20.4", "20.18.3", "21.7.3", "22.11.0"])("installs nothing on Node %s", (version) => {
    const { node, onNode } = checkout();
    expect(node("bin/weathergage.js", onNode(version))).toMatchObject({
      status: 1,
      stderr: `Weather Gage needs Node 20.19.0 or a later 20, or 22.12.0 or newer. This is ${version}.\n`,
    });
  });

  it("is installed again, once, when Node changes or nothing says which installed it", () => {
    const { root, start, onNode } = checkout();
    const ranOn = (version: string) => start(onNode(version)).ran;
    expect(ranOn("20.19.0")).toEqual(["npm ci", "vite"]);
    expect(["22.12.0", "24.0.0", "24.0.0"].map(ranOn)).toEqual([["npm install"], ["npm install"], []]);
    rmSync(join(root, "node_modules/.installed-by"));
    expect(ranOn("24.0.0")).toEqual(["npm install"]);
  });

  it("knows which Node an install by hand was made with", () => {
    const { node, start, onNode } = checkout();
    start();
    node("scripts/prepare.js", onNode("22.11.0"));
    expect(start().ran).toEqual(["npm install"]);
  });

  it("never runs the old build when the new one fails", () => {
    const { start, write } = checkout();
    start();
    write("src/word.txt", "broken");
    expect([start(), start()]).toEqual(Array(2).fill({ status: 1, stdout: "", ran: ["vite"] }));
  });

  it("builds the app again for the static site, but not the other way round", () => {
    const { node, write } = checkout();
    const builds = (target: string) => {
      write("build.js", `import { build } from "./scripts/checkout.js"; build("${target}");`);
      return node("build.js").stderr.includes("ran vite");
    };
    expect(["app", "site", "app", "site"].map(builds)).toEqual([true, true, false, false]);
  });

  it("is built by npm for another project that installs it, and not for itself", () => {
    const { root, node } = checkout();
    const preparedFor = (project: string) =>
      node("scripts/prepare.js", { npm_config_local_prefix: project }).stderr.match(/(?<=^ran ).*/gm);
    expect(preparedFor(root)).toBeNull();
    expect(preparedFor(dirname(root))).toEqual(["npm ci", "vite", "vite", "api"]);
    expect(preparedFor(dirname(root))).toBeNull();
  });

  it.each([
    { browser: "/a/chrome", env: {}, status: 0, stdout: "ran vitest\nran playwright /a/chrome\n" },
    { browser: "", env: {}, status: 0, stdout: "ran vitest\n" },
    { browser: "", env: { CI: "true" }, status: 1, stdout: "ran vitest\n" },
  ])("is tested with browser $browser and $env", ({ browser, env, status, stdout }) => {
    const { node, write } = checkout();
    write("scripts/chromium.js", `export const obtainChromium = () => "${browser}";`);
    const result = node("scripts/test.js", env);
    expect(result).toMatchObject({ status, stdout });
    expect(result.stderr.includes("browser tests were SKIPPED")).toBe(!browser);
  });
});
