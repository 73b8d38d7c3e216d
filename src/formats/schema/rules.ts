import { PRESET_NAMES, PRESETS, type Rules } from "../../engine";
import { BOUNDS } from "../bounds";
import { fields } from "./shapes";
import { flag, onlyAt, whole, word } from "./values";

export const AT_ZERO_HULL = ["disabled", "sinking"] as const;
export const BROADSIDE_BONUSES = ["each", "once", "none"] as const;

type Changes = Partial<Omit<Rules, "preset">>;

const options = {
  officers: flag.optional(),
  criticals: flag.optional(),
  ramming: flag.optional(),
  atZeroHull: word(AT_ZERO_HULL).optional(),
  broadsideBonus: word(BROADSIDE_BONUSES).optional(),
  hailRange: whole(BOUNDS.hexes).nullable().optional(),
  feetPerHex: whole(BOUNDS.feet).optional(),
  fleeAt: whole(BOUNDS.hexes).optional(),
} satisfies Record<keyof Changes, unknown>;

const laterOptions = {
  turnOrder: onlyAt("phased", "other turn order"),
  sections: onlyAt(false, "sections"),
  crews: onlyAt(false, "crew groups"),
  fire: onlyAt(false, "spreading fires"),
  flooding: onlyAt(false, "flooding"),
  seamanship: onlyAt(false, "seamanship rules"),
  batteryRolls: onlyAt("each", "single roll for a battery"),
  batteryCap: onlyAt(false, "cap on batteries"),
  routineChecks: onlyAt(false, "routine checks"),
};

/** The options that were given and that this version plays. */
const changesIn = (given: Changes): Changes =>
  Object.fromEntries(
    Object.entries<unknown>(given).filter(([option, value]) => option in options && value !== undefined),
  );

export const ruleChanges = fields({ ...options, ...laterOptions }).transform(changesIn);

const preset = word(PRESET_NAMES, { full: 'preset "full"', "crew-and-hull": 'preset "crew-and-hull"' });

export const rules = fields({ preset: preset.default("age-of-sail"), ...options, ...laterOptions })
  .transform((given): Rules => ({ ...PRESETS[given.preset], ...changesIn(given) }))
  .prefault({});
