import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { codeOf, messageOf } from "../common/errors";
import { STOCK } from "../content/fleet";
import { faultText, MAX_FILE_BYTES, readFile, type Contents, type Problem, type ReadFor } from "../formats";
import { fail } from "./terminal";

const UNREADABLE = new Map<unknown, string>([
  ["ENOENT", "There is no such file."],
  ["ENOTDIR", "There is no such file."],
  ["EISDIR", "This is a folder. Name a file in it."],
  ["EACCES", "You don't have permission to read this file."],
]);

/** What a file holds, or nothing once its problems have been reported. */
export async function load(file: string, purpose: ReadFor): Promise<Contents | undefined> {
  const bytes = await bytesOf(file);
  return bytes && contentsIn(file, bytes, purpose);
}

export function contentsIn(file: string, bytes: Uint8Array, purpose: ReadFor): Contents | undefined {
  const reading = readFile(bytes, STOCK, purpose);
  if (reading.kind !== "refused") return reading;
  failAt(file, reading.problems);
  return undefined;
}

export function failAt(file: string, problems: readonly Problem[]): void {
  for (const problem of problems) fail(`${file}:${problem.line}:${problem.column}: ${faultText(problem)}`);
}

export async function bytesOf(file: string): Promise<Uint8Array | undefined> {
  try {
    // One byte past the limit is enough to refuse a file, or a pipe that never ends.
    return await buffer(createReadStream(file, { end: MAX_FILE_BYTES }));
  } catch (error) {
    fail(`${file}: ${UNREADABLE.get(codeOf(error)) ?? messageOf(error)}`);
    return undefined;
  }
}
