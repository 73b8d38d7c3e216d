import { average, highest, lowest, spread, type Dice } from "../dice/formula";
import type { Blow } from "../events";
import type { Character } from "../people/character";
import { personOf } from "../people/hands";
import { restore, wound } from "../people/wounds";
import { tell, type Play } from "../play";
import type { Scale } from "../ships/design";
import type { Ship } from "../ships/ship";
import { beginSinking, founderIfHoled, refloatIfMended, setHull } from "./status";

/** A ship, or one character aboard her. */
export interface Victim {
  ship: Ship;
  character?: Character;
}

export interface Damage {
  amount: number;
  scale: Scale;
  damageType?: string;
  by?: Ship;
  critical?: boolean;
}

const SCALE_FACTOR = 10;

export const scaleOf = ({ ship, character }: Victim): Scale => (character ? "character" : ship.design.scale);

const thresholdOf = ({ ship, character }: Victim) => (character ? 0 : ship.design.threshold);

export function rescale(amount: number, from: Scale, to: Scale): number {
  if (from === to) return amount;
  return to === "character" ? amount * SCALE_FACTOR : Math.floor(amount / SCALE_FACTOR);
}

/** Scale first, then the threshold, which damage equal to it gets through. */
function blowOn(victim: Victim, dealt: number, scale: Scale): Blow {
  const scaled = rescale(dealt, scale, scaleOf(victim));
  return { dealt, scaled, taken: scaled >= thresholdOf(victim) ? scaled : 0 };
}

export const damageTaken = (victim: Victim, amount: number, scale: Scale): number =>
  blowOn(victim, Math.max(0, amount), scale).taken;

/** The one way that damage is dealt. Gives what got through. */
export function dealDamage(
  play: Play,
  victim: Victim,
  { amount, scale, damageType, by, critical = false }: Damage,
): number {
  const { ship, character } = victim;
  const blow = {
    ...blowOn(victim, amount, scale),
    ...(damageType && { damageType }),
    ...(by && { by: by.id }),
  };
  if (character) {
    const hp = Math.max(0, character.hpLeft - blow.taken);
    tell(play, ship, { type: "wounded", character: personOf(character), hp, ...blow });
    wound(play, ship, character, blow.taken, critical);
    return blow.taken;
  }
  setHull(ship, ship.hull - blow.taken);
  tell(play, ship, { type: "damaged", hull: ship.hull, ...blow });
  if (ship.status === "disabled" && blow.taken > 0) beginSinking(play, ship);
  founderIfHoled(play, ship);
  return blow.taken;
}

/** Gives what was restored, in the patient's own points. */
export function heal(play: Play, patient: Victim, amount: number, scale: Scale): number {
  const { ship, character } = patient;
  const scaled = rescale(amount, scale, scaleOf(patient));
  if (character) return restore(play, ship, character, scaled);
  const before = ship.hull;
  setHull(ship, before + scaled);
  tell(play, ship, { type: "mended", amount: ship.hull - before, hull: ship.hull });
  refloatIfMended(play, ship);
  return ship.hull - before;
}

/** Past this much work the totals bunch so tightly that the average stands in for them. */
const MOST_WORK = 200_000;

/** The mean of `effect` over every total of the dice. */
export function meanOver(dice: readonly Dice[], effect: (rolled: number) => number): number {
  const least = lowest(dice);
  if (least * highest(dice) > MOST_WORK) return effect(average(dice));
  return spread(dice).reduce((mean, chance, index) => mean + chance * effect(least + index), 0);
}

export function expectedDamage(victim: Victim, dice: readonly Dice[], bonus: number, scale: Scale): number {
  const taken = (rolled: number) => damageTaken(victim, rolled + bonus, scale);
  // Where nothing is rounded or stopped, the average roll gives the average damage.
  const proportional = (scale === "ship" || scaleOf(victim) === scale) && taken(lowest(dice)) > 0;
  return proportional ? taken(average(dice)) : meanOver(dice, taken);
}
