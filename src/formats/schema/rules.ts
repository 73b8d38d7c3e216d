import type { z } from "zod";
import {
  changedRules,
  DEFAULT_PRESET,
  PRESET_NAMES,
  PRESETS,
  TABLE_BOUNDS,
  TABLE_NAMES,
  USUAL_TABLES,
  type RuleChanges,
  type TableChanges,
  type TableName,
} from "../../engine";
import { BOUNDS } from "../bounds";
import { onlyAt, playedWord } from "./later";
import { each, fields } from "./shapes";
import { flag, whole, word } from "./values";

export const SWITCHES = [
  "officers",
  "criticals",
  "sections",
  "crews",
  "fire",
  "flooding",
  "seamanship",
  "routineChecks",
  "ramming",
] as const;
export const AT_ZERO_HULL = ["disabled", "sinking"] as const;
export const BROADSIDE_BONUSES = ["each", "once", "none"] as const;

/** A shape with a schema for each of the engine's tables, made from the names of its rows. */
export const eachTable = (schema: (rows: string[], table: TableName) => z.ZodType) =>
  Object.fromEntries(TABLE_NAMES.map((table) => [table, schema(Object.keys(USUAL_TABLES[table]), table)]));

const tables = fields(
  eachTable((rows, table) => fields(each(rows, whole(TABLE_BOUNDS[table]).optional())).optional()),
) as z.ZodType<TableChanges, TableChanges>;

const options = {
  preset: playedWord(PRESET_NAMES, { "crew-and-hull": 'the preset "crew-and-hull"' }),
  ...each(SWITCHES, flag),
  atZeroHull: word(AT_ZERO_HULL),
  broadsideBonus: word(BROADSIDE_BONUSES),
  hailRange: whole(BOUNDS.hexes).nullable(),
  feetPerHex: whole(BOUNDS.feet),
  fleeAt: whole(BOUNDS.hexes),
  tables,
} satisfies Record<keyof RuleChanges, z.ZodType>;

const laterOptions = {
  turnOrder: onlyAt("phased", "any other turn order"),
  batteryRolls: onlyAt("each", "one attack roll for a whole battery"),
  batteryCap: onlyAt(false, "a cap on the batteries that fire in a round"),
};

/** The options that were given and that this version plays. */
const changesIn = (given: RuleChanges): RuleChanges =>
  Object.fromEntries(
    Object.entries<unknown>(given).filter(([option, value]) => option in options && value !== undefined),
  );

export const ruleChanges = fields({ ...options, ...laterOptions })
  .partial()
  .transform(changesIn);

export const rules = ruleChanges
  .transform((changes) => changedRules(PRESETS[DEFAULT_PRESET], changes))
  .prefault({});
