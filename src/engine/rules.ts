import { listOf } from "../common/words";
import { POINTS_AT_CHARACTER_SCALE } from "./shipyard/classes";
import { changedTables, USUAL_TABLES, type TableChanges, type Tables } from "./tables";

export const PRESET_NAMES = ["full", "age-of-sail", "crew-and-hull"] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

export const DEFAULT_PRESET: PresetName = "full";

export interface Rules {
  /** Where the options began. */
  preset: PresetName;
  /** Every ship moves and then every ship acts, or characters and crews take turns in one order. */
  turnOrder: "phased" | "initiative";
  /** Station actions beyond Sail and Attack, maneuvers and broadsides. */
  officers: boolean;
  criticals: boolean;
  /** Aimed shots, section pools and resistances. */
  sections: boolean;
  /** Crew groups and their tasks. */
  crews: boolean;
  fire: boolean;
  flooding: boolean;
  /** Wind strength, trim, slow turning and weather. */
  seamanship: boolean;
  /** Crew checks are rolled even while their DC is still 5. */
  routineChecks: boolean;
  ramming: boolean;
  /** An attack roll for each gun, or one for the battery. */
  batteryRolls: "each" | "one";
  /** No more batteries fire in a round than her class. */
  batteryCap: boolean;
  atZeroHull: "disabled" | "sinking";
  /** How often the crew rating is added to a broadside's damage. */
  broadsideBonus: "each" | "once" | "none";
  /** Hexes within which Taunt and Into the Tops work, or `null` for no limit. */
  hailRange: number | null;
  /** Only for showing the reach of spells and bows. */
  feetPerHex: number;
  /** Hexes from every active enemy at which a ship may flee. */
  fleeAt: number;
  /** Character-scale points to one at ship scale, for people, and for a creature with no ratio of its own. */
  scaleRatio: number;
  /** The same for a character-scale vessel with no ratio of her own. */
  vesselRatio: number;
  /** Repair's dice and materials are at ship scale. Without it they are in the ship's own points. */
  scaledRepairs: boolean;
  tables: Tables;
}

/** The options that are either on or off. */
export type Switch = { [Option in keyof Rules]: Rules[Option] extends boolean ? Option : never }[keyof Rules];

/** A preset among them starts every option and table afresh. */
export type RuleChanges = Partial<Omit<Rules, "tables">> & { tables?: TableChanges };

const AGE_OF_SAIL: Rules = {
  preset: "age-of-sail",
  turnOrder: "phased",
  officers: true,
  criticals: true,
  sections: false,
  crews: false,
  fire: false,
  flooding: false,
  seamanship: false,
  routineChecks: false,
  ramming: false,
  batteryRolls: "each",
  batteryCap: false,
  atZeroHull: "disabled",
  broadsideBonus: "each",
  hailRange: null,
  feetPerHex: 30,
  fleeAt: 30,
  scaleRatio: 10,
  vesselRatio: POINTS_AT_CHARACTER_SCALE,
  scaledRepairs: true,
  tables: USUAL_TABLES,
};

const FULL: Rules = {
  ...AGE_OF_SAIL,
  preset: "full",
  sections: true,
  crews: true,
  fire: true,
  flooding: true,
  seamanship: true,
  ramming: true,
};

export const PRESETS: Record<PresetName, Readonly<Rules>> = {
  full: FULL,
  "age-of-sail": AGE_OF_SAIL,
  "crew-and-hull": {
    ...FULL,
    preset: "crew-and-hull",
    turnOrder: "initiative",
    officers: false,
    criticals: false,
    batteryRolls: "one",
    batteryCap: true,
    atZeroHull: "sinking",
  },
};

export function changedRules(rules: Rules, changes: RuleChanges): Rules {
  const base = changes.preset ? PRESETS[changes.preset] : rules;
  return { ...base, ...changes, tables: changedTables(base.tables, changes.tables) };
}

/** Why these options can't be played together, if they can't. */
export function conflictIn(rules: Rules): string | undefined {
  const orphans = (["fire", "flooding", "seamanship"] as const).filter((option) => rules[option]);
  if (rules.crews || orphans.length === 0) return undefined;
  const them = listOf(orphans);
  return `Crew groups do the work of ${them}. Switch crews on, or switch ${them} off.`;
}

/** The ships and the round are built on these, so they are settled before the first round. */
export const FIXED_RULES = ["turnOrder", "sections", "crews"] as const;
