import { average, dice, type Formula } from "../dice/formula";
import { LIMITS } from "../limits";
import type { ShipSetup } from "../scenario";
import { CHARACTER_SCALE_AC, POINTS_AT_CHARACTER_SCALE as POINTS } from "../shipyard/classes";
import { FIGURE_NAMES, type Figure } from "../shipyard/figures";
import type { Fitting } from "../shipyard/upgrade";
import { abilityModifier, type Design, type Scale } from "./design";

const THRESHOLD = 2.5;

const FACTORS: Partial<Record<Figure, number>> = {
  ...{ hull: POINTS, sails: POINTS, helm: POINTS, damage: POINTS },
  threshold: THRESHOLD,
};

// Adding 0 turns a negative zero, which JSON can't hold, into a plain one.
const by = (factor: number, value: number, scale: Scale) =>
  Math.round(scale === "ship" ? value / factor : value * factor) + 0;

const points = (value: number, scale: Scale) => Math.max(Math.min(1, value), by(POINTS, value, scale));

/** A change that was written at the other scale. It never shrinks to nothing. */
export const convertedChange = (figure: Figure, change: number, scale: Scale): number =>
  Math.sign(change) * Math.max(1, by(FACTORS[figure] ?? 1, Math.abs(change), scale));

/** Dice that were written at the other scale. */
export function convertedDamage(formula: Formula, scale: Scale): Formula {
  const sides = scale === "ship" ? 6 : 10;
  const count = Math.round(points(average(formula.dice), scale) / average(dice(1, sides)));
  return {
    dice: formula.dice.length > 0 ? dice(Math.min(LIMITS.dice, Math.max(1, count)), sides) : [],
    bonus: by(POINTS, formula.bonus, scale),
  };
}

function convertedFitting(fitting: Fitting, scale: Scale): Fitting {
  const made = { ...fitting.made };
  for (const figure of FIGURE_NAMES) made[figure] &&= convertedChange(figure, made[figure], scale);
  return { ...fitting, made };
}

/** The usual AC of the scale, and whatever her upgrades add to it. */
function convertedAc({ kind, abilities, upgrades = [] }: Design, scale: Scale): number {
  const gained = (figure: Figure) => upgrades.reduce((sum, { made }) => sum + (made[figure] ?? 0), 0);
  const usual =
    scale === "ship"
      ? 10 + abilityModifier(abilities.dex - gained("dex"))
      : CHARACTER_SCALE_AC + (kind === "airship" ? 1 : 0);
  return Math.max(0, usual + gained("ac"));
}

/** The design as it would be written at the other scale, to fight ships of that scale on even terms. */
export function converted(design: Design, scale: Scale): Design {
  if (design.scale === scale || design.kind === "creature") return design;
  const { hull, sails, helm, threshold, batteries, upgrades } = design;
  return {
    ...design,
    scale,
    ac: convertedAc(design, scale),
    ...{ hull: points(hull, scale), sails: points(sails, scale), helm: points(helm, scale) },
    threshold: by(THRESHOLD, threshold, scale),
    batteries: batteries.map((battery) => ({
      ...battery,
      hp: points(battery.hp, scale),
      damage: convertedDamage(battery.damage, scale),
    })),
    ...(upgrades && { upgrades: upgrades.map((fitting) => convertedFitting(fitting, scale)) }),
  };
}

/** Damage crosses scales at ten to one, which makes no contest of a fight between ships of different scales. */
export const mixScales = (ships: readonly { design: Design }[]): boolean =>
  new Set(ships.filter(({ design }) => design.kind !== "creature").map(({ design }) => design.scale)).size >
  1;

/** Hit points left are in the old scale, so a ship that is converted starts whole. */
export const atScale = <Setup extends ShipSetup>(ship: Setup, scale: Scale): Setup =>
  ship.design.scale === scale ? ship : { ...ship, design: converted(ship.design, scale), state: {} };
