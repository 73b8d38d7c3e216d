// What becomes of damage on its way in: scale first, then immunity, resistance or vulnerability, then the threshold.
import { average, lowest, meanOver, type Dice } from "../dice/formula";
import type { Blow } from "../events";
import { thresholdOf } from "../ships/design";
import { isCreature } from "../ships/ship";
import { scaledFor, type Scaling } from "./scale";
import { isHull, isPeople, scaleOf, type Victim } from "./victim";

/** Damage of one type. A broadside may hold several. */
export interface Portion {
  amount: number;
  damageType?: string;
}

/** How damage arrives. */
export interface Manner extends Scaling {
  /** Crew groups are vulnerable to it. */
  area?: boolean;
  /** It comes from a fire already aboard, which no threshold keeps out. */
  burning?: boolean;
}

/** Timber and canvas can't be poisoned, and have no mind. */
export const isImmune = (victim: Victim, damageType: string | undefined): boolean =>
  (damageType === "poison" || damageType === "psychic") && !isPeople(victim) && !isCreature(victim.ship);

/** A wet hull is slow to burn, and a bolt only makes a hole in a sail. */
function resists(victim: Victim, damageType: string | undefined): boolean {
  if (!victim.ship.sections) return false;
  return isHull(victim) ? damageType === "fire" : victim.part === "sails" && damageType === "piercing";
}

const scaled = (victim: Victim, amount: number, manner: Manner) =>
  scaledFor(victim, Math.max(0, amount), manner);

function felt(victim: Victim, plain: number, resisted: number, manner: Manner): number {
  const whole = scaled(victim, plain + resisted, manner);
  if (victim.group && manner.area) return whole * 2;
  return resisted === 0 ? whole : whole - Math.ceil(Math.min(whole, scaled(victim, resisted, manner)) / 2);
}

const pastThreshold = (victim: Victim, amount: number, { burning }: Manner) =>
  isHull(victim) && !burning && amount < thresholdOf(victim.ship.design) ? 0 : amount;

const taken = (victim: Victim, plain: number, resisted: number, manner: Manner) =>
  pastThreshold(victim, felt(victim, plain, resisted, manner), manner);

export function blowOn(victim: Victim, portions: readonly Portion[], manner: Manner): Blow {
  let plain = 0;
  let resisted = 0;
  let harmless = 0;
  for (const { amount, damageType } of portions)
    if (isImmune(victim, damageType)) harmless += amount;
    else if (resists(victim, damageType)) resisted += amount;
    else plain += amount;
  const amount = felt(victim, plain, resisted, manner);
  const dealt = Math.max(0, plain + resisted);
  const blow: Blow = {
    dealt,
    scaled: scaled(victim, dealt, manner),
    taken: pastThreshold(victim, amount, manner),
  };
  if (blow.scaled !== dealt) blow.ratio = manner.ratio;
  if (harmless > 0) blow.immune = harmless;
  if (amount !== blow.scaled) blow.felt = amount;
  return blow;
}

/** How much of a blow that got through was fire. */
export function fireIn(victim: Victim, portions: readonly Portion[], manner: Manner, most: number): number {
  const flames = portions.filter(({ damageType }) => damageType === "fire");
  if (flames.length === 0) return 0;
  return Math.min(most, blowOn(victim, flames, { ...manner, burning: true }).taken);
}

/** A portion that is still to be rolled. */
export interface Rolled {
  dice: readonly Dice[];
  bonus: number;
  damageType?: string;
}

function pooled(rolls: Rolled[]): Rolled {
  const pool = { dice: [] as Dice[], bonus: 0 };
  for (const { dice, bonus } of rolls) {
    pool.dice.push(...dice);
    pool.bonus += bonus;
  }
  return pool;
}

export function expectedDamage(victim: Victim, all: readonly Rolled[], manner: Manner): number {
  const rolls = all.filter(({ damageType }) => !isImmune(victim, damageType));
  let least = 0;
  let mean = 0;
  // Where nothing is rounded or stopped, the average roll gives the average damage.
  let proportional = manner.scale === "ship" || scaleOf(victim) === manner.scale;
  for (const { dice, bonus, damageType } of rolls) {
    least += lowest(dice) + bonus;
    mean += average(dice) + bonus;
    proportional &&= !resists(victim, damageType);
  }
  return proportional && taken(victim, least, 0, manner) > 0
    ? taken(victim, mean, 0, manner)
    : meanOverEveryRoll(victim, rolls, manner);
}

function meanOverEveryRoll(victim: Victim, rolls: readonly Rolled[], manner: Manner): number {
  const plain = pooled(rolls.filter(({ damageType }) => !resists(victim, damageType)));
  const resisted = pooled(rolls.filter(({ damageType }) => resists(victim, damageType)));
  return meanOver(plain.dice, (rolled) =>
    meanOver(resisted.dice, (other) => taken(victim, rolled + plain.bonus, other + resisted.bonus, manner)),
  );
}
