// The package as a user gets it: packed, installed in a project of their own, and used as docs/scripting.md says.
import { execFileSync, execSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { version } from "../../package.json";
import { ROOT } from "../../scripts/run.js";
import * as api from "../../src/api";
import { examplesIn, pageOf } from "../support/docs";
import { startServer } from "../support/server";

const project = mkdtempSync(join(tmpdir(), "weathergage-user-"));
const inPackage = (path: string) => join(project, "node_modules/weathergage", path);
const shell = (command: string, cwd = project) => execSync(command, { cwd, encoding: "utf8", stdio: "pipe" });
const node = (...args: string[]) => execFileSync(process.execPath, args, { cwd: project, encoding: "utf8" });

const MISTAKES = `
import { apply, measure, matchupOf, readDesign, stockScenario } from "weathergage";
const duel = stockScenario("duel");
export const wins: number[] = (await measure(matchupOf(duel))).wins;
// @ts-expect-error
apply(duel.state, { type: "sial", ship: "hawk" });
// @ts-expect-error
readDesign({ name: "Raft", speed: 2 });
// @ts-expect-error
readDesign({ name: "Raft", hull: 9, speed: 2, kind: "raft" });`;

describe("the installed package", () => {
  beforeAll(() => {
    shell(`npm pack --pack-destination "${project}"`, ROOT);
    writeFileSync(join(project, "package.json"), '{ "type": "module" }');
    // With the project's own versions, nothing published since can change the result, and npm's cache has them all.
    cpSync(join(ROOT, "package-lock.json"), join(project, "package-lock.json"));
    shell(`npm install --prefer-offline --no-audit --no-fund ./weathergage-${version}.tgz`);
  }, 300_000);
  afterAll(() => rmSync(project, { recursive: true }));

  it("serves the app, with neither its sources nor its tools", async () => {
    expect(["src", "scripts", "../vite", "../react"].map(inPackage).filter(existsSync)).toEqual([]);
    const server = await startServer({ command: inPackage("bin/weathergage.js") });
    onTestFinished(server.stop);
    const page = await (await fetch(server.url)).text();
    const script = await fetch(new URL(/src="([^"]+)"/.exec(page)?.[1] ?? "", server.url));
    expect(script.status).toBe(200);
    expect(script.headers.get("Content-Type")).toContain("javascript");
  });

  it("runs a matchup", () => {
    const [command = ""] = examplesIn("scripting", "sh");
    expect(shell(command.trim())).toMatch(/\b20 runs/);
  });

  it.each(examplesIn("scripting", "js").map((script, index) => [index + 1, script] as const))(
    "runs example %i, which prints what its comments say",
    (_number, script) => {
      writeFileSync(join(project, "example.mjs"), script);
      const printed = node("example.mjs").trimEnd().split("\n");
      expect(printed).not.toEqual([""]);
      expect(printed).toEqual(expect.arrayContaining(script.match(/(?<=; \/\/ ).*/g) ?? []));
    },
  );

  it("has the schema that the documented file names", () => {
    const [file = ""] = examplesIn("scripting", "json");
    const schema = readFileSync(join(project, JSON.parse(file).$schema), "utf8");
    expect(JSON.parse(schema).title).toBe("A Weather Gage ship design");
  });

  it.each([
    // The stricter of the two checks every declaration as well, which is slow.
    { moduleResolution: "nodenext", module: "nodenext", skipDefaultLibCheck: true },
    { moduleResolution: "bundler", module: "esnext", skipLibCheck: true },
  ])("has types under $moduleResolution that take the example and catch mistakes", (options) => {
    writeFileSync(join(project, "script.ts"), examplesIn("scripting", "ts").join("") + MISTAKES);
    const compilerOptions = { strict: true, noEmit: true, ...options };
    writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["script.ts"] }));
    expect(node(join(ROOT, "node_modules/typescript/bin/tsc"))).toBe("");
  });
});

it("every exported name is in the manual", () => {
  expect(Object.keys(api).filter((name) => !new RegExp(`\`${name}[\`(]`).test(pageOf("scripting")))).toEqual(
    [],
  );
});
