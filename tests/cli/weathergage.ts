import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, onTestFinished } from "vitest";

const BIN = fileURLToPath(new URL("../../bin/weathergage.js", import.meta.url));

/** The real command, run in a folder of its own that holds the given files. */
export function commandAmong(files: Record<string, string>) {
  const cwd = mkdtempSync(join(tmpdir(), "weathergage-"));
  const run = (...args: string[]) => spawnSync(process.execPath, [BIN, ...args], { cwd, encoding: "utf8" });
  beforeAll(() => {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
    // Any build happens now, and stays out of what the tests read.
    run("--version");
  });
  afterAll(() => rmSync(cwd, { recursive: true }));
  return {
    cwd,
    run,
    start(args: string[], env = process.env) {
      const child = spawn(process.execPath, [BIN, ...args], { cwd, env });
      onTestFinished(() => void child.kill());
      return child;
    },
  };
}
