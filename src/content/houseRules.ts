import type { Rules } from "../engine";

export const HOUSE_RULES: Record<Exclude<keyof Rules, "preset">, { name: string; text: string }> = {
  officers: {
    name: "Officers",
    text: "Plays the officers' actions, maneuvers and broadsides; without it ships only sail and fire gun by gun.",
  },
  criticals: {
    name: "Critical damage",
    text: "A critical hit on a ship also rolls on the table of fires, torn sails and other troubles.",
  },
  ramming: {
    name: "Ramming",
    text: "Adds a fourth maneuver of our own: drive the bow into another ship, and hurt both.",
  },
  atZeroHull: {
    name: "At 0 hull",
    text: "Whether a ship with no hull points left lies disabled until she is hit again, or starts to sink at once.",
  },
  broadsideBonus: {
    name: "Broadside bonus",
    text: "Whether the crew rating is added to a broadside's damage for each gun, once, or not at all.",
  },
  hailRange: {
    name: "Hailing range",
    text: "The farthest, in hexes, that Taunt and Into the Tops can reach, if you want a limit.",
  },
  feetPerHex: {
    name: "Feet per hex",
    text: "Used only to draw the reach of spells and bows on the board.",
  },
  fleeAt: {
    name: "Fleeing distance",
    text: "How many hexes a ship must put between herself and every active enemy before she can flee.",
  },
};
