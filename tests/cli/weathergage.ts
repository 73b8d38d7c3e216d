import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { build } from "../../scripts/checkout.js";

const BIN = fileURLToPath(new URL("../../bin/weathergage.js", import.meta.url));
/** The same without the look at every source, for the many short runs. */
const BUILT = fileURLToPath(new URL("../support/built.js", import.meta.url));

/** The real command, run in a folder of its own that holds the given files. */
export function commandAmong(files: Record<string, string>) {
  const cwd = mkdtempSync(join(tmpdir(), "weathergage-"));
  const run = (...args: string[]) => spawnSync(process.execPath, [BUILT, ...args], { cwd, encoding: "utf8" });
  beforeAll(() => {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
    build("cli");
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
