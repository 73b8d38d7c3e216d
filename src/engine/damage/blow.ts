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

export function blowOn(victim: Victim, portions: readonly Portion[], manner: Manner): Blow {
  let plain = 0;
  let resisted = 0;
  for (const { amount, damageType } of portions)
    if (resists(victim, damageType)) resisted += amount;
    else plain += amount;
  return weigh(victim, plain, resisted, manner);
}

/** How much of a blow that got through was fire. */
export function fireIn(victim: Victim, portions: readonly Portion[], manner: Manner, taken: number): number {
  const flames = portions.filter(({ damageType }) => damageType === "fire");
  if (flames.length === 0) return 0;
  return Math.min(
    taken,
    blowOn(victim, flames, { scale: manner.scale, area: manner.area, burning: true }).taken,
  );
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
  let least = 0;
  let mean = 0;
  // Where nothing is rounded or stopped, the average roll gives the average damage.
  let proportional = manner.scale === "ship" || scaleOf(victim) === manner.scale;
  for (const { dice, bonus, damageType } of rolls) {
    least += lowest(dice) + bonus;
    mean += average(dice) + bonus;
    proportional &&= !resists(victim, damageType);
  }
  return proportional && weigh(victim, least, 0, manner).taken > 0
    ? weigh(victim, mean, 0, manner).taken
    : meanOverEveryRoll(victim, rolls, manner);
}

function meanOverEveryRoll(victim: Victim, rolls: readonly Rolled[], manner: Manner): number {
  const plain = pooled(rolls.filter(({ damageType }) => !resists(victim, damageType)));
  const resisted = pooled(rolls.filter(({ damageType }) => resists(victim, damageType)));
  return meanOver(plain.dice, (rolled) =>
    meanOver(
      resisted.dice,
      (other) => weigh(victim, rolled + plain.bonus, other + resisted.bonus, manner).taken,
    ),
  );
}
