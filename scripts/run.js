import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** For a step on the way to something else, whose standard output has to stay clean. */
export const TO_STDERR = { stdio: ["ignore", 2, 2] };

/** Runs a program in the project's root, and says whether it succeeded. */
export const run = (program, args, options = {}) =>
  spawnSync(program, args, { cwd: ROOT, stdio: "inherit", ...options }).status === 0;

/** Runs an installed tool's script with this Node, which needs no shell on any system. */
export const runTool = (script, args, options) =>
  run(process.execPath, [join(ROOT, "node_modules", script), ...args], options);

export function stop(message) {
  console.error(message);
  process.exit(1);
}
