import type { Design } from "../engine";
import { MAX_FILE_BYTES, TOO_LARGE } from "./bounds";
import { locate, parseJson } from "./json";
import { BadInput, expected, reject, shown, type Problem } from "./problems";
import type { BattleRecord } from "./record";
import { readSaved } from "./saved/saved";
import { BATTLE_FORMAT, battleIn, type BattleFile, type BattleInput } from "./schema/battle";
import { design, DESIGN_FORMAT } from "./schema/design";
import { parse } from "./schema/parse";
import { isGroup } from "./schema/shapes";
import { findWord } from "./schema/values";
import { playCommands } from "./steps";
import type { Stock } from "./stock";

export type Contents = { kind: "design"; design: Design } | { kind: "battle"; record: BattleRecord };
export type Reading = Contents | { kind: "refused"; problems: Problem[] };

/**
 * Where an export's history comes from: `open` trusts `saved` and runs no rule, `replay` runs the commands and
 * ignores `saved`, and `check` runs the commands and validates `saved` too.
 */
export type ReadFor = "open" | "replay" | "check";

export function readFile(bytes: Uint8Array | ArrayBuffer, stock: Stock, purpose: ReadFor = "open"): Reading {
  if (bytes.byteLength > MAX_FILE_BYTES) return refusedWhole(TOO_LARGE);
  const text = decoded(bytes);
  if (text === undefined)
    return refusedWhole("The file is not UTF-8 text. Save it again with the encoding UTF-8.");
  const json = parseJson(text);
  if ("problem" in json) return { kind: "refused", problems: [json.problem] };

  // `check --json` prints a list even for one file, and that should read back.
  const listed: unknown[] = Array.isArray(json.value) ? json.value : [];
  const [value, root] = listed.length === 1 ? [listed[0], [0]] : [json.value, []];
  try {
    return contentsOf(value, stock, purpose);
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    const faults = error.faults.map((fault) => ({ ...fault, path: [...root, ...fault.path] }));
    return { kind: "refused", problems: locate(text, faults) };
  }
}

/** Reads a battle that is already parsed, and plays its commands. Throws `BadInput`. */
export const battleFrom = (input: BattleInput, stock: Stock): BattleRecord => recordOf(input, stock, "open");

const refusedWhole = (reason: string): Reading => ({
  kind: "refused",
  problems: [{ line: 1, column: 1, path: [], reason }],
});

function decoded(bytes: Uint8Array | ArrayBuffer): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function contentsOf(value: unknown, stock: Stock, purpose: ReadFor): Contents {
  if (!isGroup(value)) reject([], expected("one design or one battle in { … }", value));
  return formatOf(value) === DESIGN_FORMAT
    ? { kind: "design", design: parse(design, value) }
    : { kind: "battle", record: recordOf(value, stock, purpose) };
}

function formatOf(file: Record<string, unknown>): string {
  const choice = `"${DESIGN_FORMAT}" for a design or "${BATTLE_FORMAT}" for a battle`;
  if (file.format !== undefined) {
    const format = findWord(file.format, [DESIGN_FORMAT, BATTLE_FORMAT]);
    return format ?? reject(["format"], `This version cannot read ${shown(file.format)}. Use ${choice}.`);
  }
  if ("ships" in file) return BATTLE_FORMAT;
  return "hull" in file
    ? DESIGN_FORMAT
    : reject([], `This is no Weather Gage file. Its "format" should be ${choice}.`);
}

function recordOf(raw: Record<string, unknown>, stock: Stock, purpose: ReadFor): BattleRecord {
  const file: BattleFile = parse(battleIn(stock), raw);
  const saved = file.saved === undefined || purpose === "replay" ? undefined : readSaved(file, raw, stock);
  const kept = purpose === "open" ? saved?.history : undefined;
  return {
    name: file.name,
    briefing: file.briefing,
    notes: file.notes,
    scenario: file.scenario,
    seating: saved?.seating ?? file.seating,
    ...(kept ?? playCommands(file.scenario, file.commands)),
    unfinished: saved?.unfinished ?? null,
  };
}
