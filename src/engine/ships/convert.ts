import { average, dice, type Formula } from "../dice/formula";
import { LIMITS } from "../limits";
import { abilityModifier, type Design, type Scale } from "./design";

/** A ship of one class has about twice the points at character scale. Ten times would make her no match for her peers. */
const POINTS = 2;
const THRESHOLD = 2.5;
const CHARACTER_SCALE_AC = 15;

/** The design as it would be written at the other scale, to fight ships of that scale on even terms. */
export function converted(design: Design, scale: Scale): Design {
  if (design.scale === scale || design.kind === "creature") return design;
  const by = (factor: number) => (value: number) =>
    Math.round(scale === "ship" ? value / factor : value * factor);
  const points = (value: number) => Math.max(Math.min(1, value), by(POINTS)(value));
  const sides = scale === "ship" ? 6 : 10;
  const damage = (formula: Formula): Formula => {
    const count = Math.round(points(average(formula.dice)) / average(dice(1, sides)));
    return {
      dice: formula.dice.length > 0 ? dice(Math.min(LIMITS.dice, Math.max(1, count)), sides) : [],
      bonus: by(POINTS)(formula.bonus),
    };
  };
  return {
    ...design,
    scale,
    ac: scale === "ship" ? 10 + abilityModifier(design.abilities.dex) : CHARACTER_SCALE_AC,
    ...{ hull: points(design.hull), sails: points(design.sails), helm: points(design.helm) },
    threshold: by(THRESHOLD)(design.threshold),
    batteries: design.batteries.map((battery) => ({
      ...battery,
      hp: points(battery.hp),
      damage: damage(battery.damage),
    })),
  };
}
