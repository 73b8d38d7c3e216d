// What becomes of damage on its way in: scale first, then resistance or vulnerability, then the threshold.
import { average, lowest, meanOver, type Dice } from "../dice/formula";
import type { Blow } from "../events";
import { thresholdOf, type Scale } from "../ships/design";
import { isHull, scaleOf, type Victim } from "./victim";

/** Damage of one type. A broadside may hold several. */
export interface Portion {
  amount: number;
  damageType?: string;
}

/** How damage arrives. */
export interface Manner {
  scale: Scale;
  /** Crew groups are vulnerable to it. */
  area?: boolean;
  /** It comes from a fire already aboard, which no threshold keeps out. */
  burning?: boolean;
}

const SCALE_FACTOR = 10;

export function rescale(amount: number, from: Scale, to: Scale): number {
  if (from === to) return amount;
  return to === "character" ? amount * SCALE_FACTOR : Math.floor(amount / SCALE_FACTOR);
}

/** A wet hull is slow to burn, and a bolt only makes a hole in a sail. */
function resists(victim: Victim, damageType: string | undefined): boolean {
  if (!victim.ship.sections) return false;
  return isHull(victim) ? damageType === "fire" : victim.part === "sails" && damageType === "piercing";
}

function weigh(victim: Victim, plain: number, resisted: number, { scale, area, burning }: Manner): Blow {
  const dealt = Math.max(0, plain + resisted);
  const scaled = rescale(dealt, scale, scaleOf(victim));
  const halved = Math.min(scaled, rescale(Math.max(0, resisted), scale, scaleOf(victim)));
  const felt = victim.group && area ? scaled * 2 : scaled - Math.ceil(halved / 2);
  const threshold = isHull(victim) && !burning ? thresholdOf(victim.ship.design) : 0;
  const taken = felt >= threshold ? felt : 0;
  return felt === scaled ? { dealt, scaled, taken } : { dealt, scaled, felt, taken };
}

const totalOf = (portions: readonly Portion[]) => portions.reduce((total, { amount }) => total + amount, 0);

export function blowOn(victim: Victim, portions: readonly Portion[], manner: Manner): Blow {
  const resisted = totalOf(portions.filter(({ damageType }) => resists(victim, damageType)));
  return weigh(victim, totalOf(portions) - resisted, resisted, manner);
}

/** How much of a blow that got through was fire. */
export function fireIn(victim: Victim, portions: readonly Portion[], manner: Manner, taken: number): number {
  const flames = portions.filter(({ damageType }) => damageType === "fire");
  return Math.min(taken, blowOn(victim, flames, { ...manner, burning: true }).taken);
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

export function expectedDamage(victim: Victim, rolls: readonly Rolled[], manner: Manner): number {
  const plain = pooled(rolls.filter(({ damageType }) => !resists(victim, damageType)));
  const resisted = pooled(rolls.filter(({ damageType }) => resists(victim, damageType)));
  const taken = (rolled: number, rolledResisted = 0) =>
    weigh(victim, rolled + plain.bonus, rolledResisted + resisted.bonus, manner).taken;
  if (resisted.dice.length > 0)
    return meanOver(plain.dice, (rolled) => meanOver(resisted.dice, (other) => taken(rolled, other)));
  // Where nothing is rounded or stopped, the average roll gives the average damage.
  const proportional =
    (manner.scale === "ship" || scaleOf(victim) === manner.scale) && taken(lowest(plain.dice)) > 0;
  return proportional ? taken(average(plain.dice)) : meanOver(plain.dice, taken);
}
