import { readFileSync } from "node:fs";
import jsonPatch, { type Operation } from "fast-json-patch";
import { STOCK } from "../../src/content/fleet";
import { readFile, writeBattle, type BattleRecord, type Problem, type ReadFor } from "../../src/formats";

export const sample = (name: string): string =>
  readFileSync(new URL(`samples/${name}.json`, import.meta.url), "utf8");

/** Reads bytes, text, or a value laid out as JSON. */
export function read(file: unknown, purpose?: ReadFor) {
  if (file instanceof Uint8Array) return readFile(file, STOCK, purpose);
  const text = typeof file === "string" ? file : JSON.stringify(file, null, 2);
  return readFile(new TextEncoder().encode(text), STOCK, purpose);
}

export function designIn(file: unknown) {
  const reading = read(file);
  if (reading.kind !== "design") throw new Error(JSON.stringify(reading));
  return reading.value;
}

export function recordIn(file: unknown, purpose?: ReadFor): BattleRecord {
  const reading = read(file, purpose);
  if (reading.kind !== "battle") throw new Error(JSON.stringify(reading));
  return reading.record;
}

export function problemsIn(file: unknown, purpose?: ReadFor): Problem[] {
  const reading = read(file, purpose);
  return reading.kind === "refused" ? reading.problems : [];
}

/** An export after an edit by hand. */
export const patched = (played: BattleRecord, ...patch: Operation[]): unknown =>
  jsonPatch.applyPatch(JSON.parse(writeBattle(played)), patch).newDocument;

export const set = (path: string, value: unknown): Operation => ({ op: "replace", path, value });

export const hulk = (fields: object = {}) => ({ name: "Hulk", hull: 90, speed: 6, ...fields });

/** Two brigs abeam of each other, with fields added to the file and to the first ship. */
export const duel = (fields: object = {}, hawk: object = {}) => ({
  ships: [
    { id: "hawk", design: "brig", ...hawk },
    { id: "wolf", design: "brig" },
  ],
  ...fields,
});
