import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** An empty folder that lasts as long as the test. */
export function newFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "weathergage-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
