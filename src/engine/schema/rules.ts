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
} from "..";
import { BOUNDS } from "./bounds";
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
  "batteryCap",
  "scaledRepairs",
] as const;
export const TURN_ORDERS = ["phased", "initiative"] as const;
export const BATTERY_ROLLS = ["each", "one"] as const;
export const AT_ZERO_HULL = ["disabled", "sinking"] as const;
export const BROADSIDE_BONUSES = ["each", "once", "none"] as const;

/** A shape with a schema for each of the engine's tables, made from the names of its rows. */
export const eachTable = (schema: (rows: string[], table: TableName) => z.ZodType) =>
  Object.fromEntries(TABLE_NAMES.map((table) => [table, schema(Object.keys(USUAL_TABLES[table]), table)]));

const tables = fields(
  eachTable((rows, table) => fields(each(rows, whole(TABLE_BOUNDS[table]).optional())).optional()),
) as z.ZodType<TableChanges, TableChanges>;

const options = {
  preset: word(PRESET_NAMES),
  turnOrder: word(TURN_ORDERS),
  ...each(SWITCHES, flag),
  batteryRolls: word(BATTERY_ROLLS),
  atZeroHull: word(AT_ZERO_HULL),
  broadsideBonus: word(BROADSIDE_BONUSES),
  hailRange: whole(BOUNDS.hexes).nullable(),
  feetPerHex: whole(BOUNDS.feet),
  fleeAt: whole(BOUNDS.hexes),
  ...each(["scaleRatio", "vesselRatio"], whole(BOUNDS.ratio)),
  tables,
} satisfies Record<keyof RuleChanges, z.ZodType>;

export const ruleChanges = fields(options).partial();

export const rules = ruleChanges
  .transform((changes) => changedRules(PRESETS[DEFAULT_PRESET], changes))
  .prefault({});
