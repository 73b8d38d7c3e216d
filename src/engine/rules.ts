export const PRESET_NAMES = ["age-of-sail"] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

export interface Rules {
  preset: PresetName;
  /** Station actions beyond Sail and Attack, maneuvers and broadsides. */
  officers: boolean;
  criticals: boolean;
  ramming: boolean;
  atZeroHull: "disabled" | "sinking";
  /** How often the crew rating is added to a broadside's damage. */
  broadsideBonus: "each" | "once" | "none";
  /** Hexes within which Taunt and Into the Tops work, or `null` for no limit. */
  hailRange: number | null;
  /** Only for showing the reach of spells and bows. */
  feetPerHex: number;
  /** Hexes from every active enemy at which a ship may flee. */
  fleeAt: number;
}

export const PRESETS: Record<PresetName, Readonly<Rules>> = {
  "age-of-sail": {
    preset: "age-of-sail",
    officers: true,
    criticals: true,
    ramming: false,
    atZeroHull: "disabled",
    broadsideBonus: "each",
    hailRange: null,
    feetPerHex: 30,
    fleeAt: 30,
  },
};
