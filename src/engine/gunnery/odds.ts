import { chanceOf, chanceOfAtLeast, CRITICAL_FACE, totalOf } from "../checks/test";
import { blowOn, expectedDamage, type Rolled } from "../damage/blow";
import { highest, meanOver, times } from "../dice/formula";
import type { Effect } from "../ships/effects";
import { damageEffects, type Attack } from "./attack";

export interface AttackOdds {
  chance: number;
  damage: number;
}

function rollsOf({ damage }: Attack, critical: boolean, effects: Effect[]): Rolled[] {
  return damage.map(({ dice, bonuses, damageType }, index) => {
    let bonus = bonuses ? totalOf(bonuses) : 0;
    if (index === 0) for (const effect of effects) bonus += effect.bonus ?? 0;
    return { dice: times(dice, critical ? 2 : 1), bonus, damageType };
  });
}

function meanDamage(attack: Attack, critical: boolean, effects: Effect[]): number {
  const { target, maximum, halved } = attack;
  const rolls = rollsOf(attack, critical, effects);
  const first = rolls[0];
  if (first && halved)
    return meanOver(
      first.dice,
      (rolled) => blowOn(target, [{ amount: Math.floor((rolled + first.bonus) / 2) }], attack).taken,
    );
  if (!maximum) return expectedDamage(target, rolls, attack);
  const portions = rolls.map(({ dice, bonus, damageType }) => ({
    amount: highest(dice) + bonus,
    damageType,
  }));
  return blowOn(target, portions, attack).taken;
}

export function oddsOf(attack: Attack, effects = damageEffects(attack)): AttackOdds {
  const chance = chanceOf(attack.test);
  const critical = chanceOfAtLeast(attack.test, CRITICAL_FACE);
  const damage =
    (chance - critical) * meanDamage(attack, false, effects) + critical * meanDamage(attack, true, effects);
  return { chance, damage };
}

/**
 * Gives the odds of a run of attacks, one at a time and in order. A one-off bonus to damage is spent by a hit,
 * so it counts for a later gun only as often as the earlier ones all miss.
 */
export function oddsInTurn(): (attack: Attack) => AttackOdds {
  const unspent = new Map<Effect, number>();
  const stillThere = (effect: Effect) => unspent.get(effect) ?? 1;
  return (attack) => {
    const effects = damageEffects(attack).sort((a, b) => stillThere(b) - stillThere(a));
    const atLeast = [1, ...effects.map(stillThere)];
    const damage = atLeast.reduce((mean, likelihood, count) => {
      const exactly = likelihood - (atLeast[count + 1] ?? 0);
      return exactly === 0 ? mean : mean + exactly * oddsOf(attack, effects.slice(0, count)).damage;
    }, 0);
    const chance = chanceOf(attack.test);
    for (const effect of effects)
      if (effect.until === "used") unspent.set(effect, stillThere(effect) * (1 - chance));
    return { chance, damage };
  };
}
