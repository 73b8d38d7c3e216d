import { rollSum, rollTest, takeMaximum, type Sum } from "../checks/roll";
import { CRITICAL_FACE, type Test } from "../checks/test";
import { rollCritical } from "../damage/criticals";
import { dealDamage } from "../damage/damage";
import type { Scaling } from "../damage/scale";
import { isPeople, victimName, type Victim } from "../damage/victim";
import { times } from "../dice/formula";
import type { Bonus, EventOf, FactOf } from "../events";
import type { Hand } from "../people/hands";
import { tell, type Play } from "../play";
import { effectsOn, spendEffects, type Effect } from "../ships/effects";
import { reveal } from "../ships/hiding";
import { isCreature, type Ship } from "../ships/ship";

export type DamageRoll = Sum & { damageType?: string };

/** One attack roll and what follows from it, described but not yet made. */
export interface Attack extends Scaling {
  shooter: Ship;
  hand: Hand;
  target: Victim;
  test: Test;
  /** One roll for each battery in it, added into a single blow. */
  damage: DamageRoll[];
  /** The dice are not rolled, but count as their highest. */
  maximum?: boolean;
  /** It comes from a weakened group. */
  halved?: boolean;
  /** Crew groups are vulnerable to it. */
  area?: boolean;
  report: Pick<EventOf<"fired">, "how" | "weapon" | "guns" | "arc" | "gunner">;
}

export const damageEffects = ({ shooter, hand }: Attack): Effect[] =>
  effectsOn(shooter, "damage", hand.members);

const asBonus = ({ name, bonus = 0 }: Effect): Bonus => ({ name, value: bonus });

/** A critical hit doubles the dice and nothing else. */
function damageOf(attack: Attack, critical: boolean, effects: Effect[]): DamageRoll[] {
  return attack.damage.map((sum, index) => ({
    purpose: sum.purpose,
    label: sum.label,
    damageType: sum.damageType,
    partial: attack.damage.length > 1,
    dice: critical ? times(sum.dice, 2) : sum.dice,
    bonuses:
      index === 0 && effects.length > 0 ? [...(sum.bonuses ?? []), ...effects.map(asBonus)] : sum.bonuses,
  }));
}

function shotFired({ target, report }: Attack, result: FactOf<"fired">["result"]): FactOf<"fired"> {
  const { how, weapon, guns, arc, gunner } = report;
  const fact: FactOf<"fired"> = { type: "fired", how, weapon, guns, target: target.ship.id, result };
  const aim = victimName(target);
  if (arc) fact.arc = arc;
  if (gunner) fact.gunner = gunner;
  if (aim) fact.aim = aim;
  return fact;
}

/** Attack, damage, all that the damage sets off, and the critical, in that order. Gives whether it hit. */
export function makeAttack(play: Play, attack: Attack, series: string): boolean {
  const { shooter, target, test, scale, ratio, area } = attack;
  reveal(play, shooter);
  const { face, success } = rollTest(play, shooter, test, series);
  const critical = face === CRITICAL_FACE;
  const result = critical ? "critical" : success ? "hit" : "miss";
  tell(play, shooter, shotFired(attack, result));
  if (!success || attack.damage.length === 0) return success;

  const effects = damageEffects(attack);
  const portions = damageOf(attack, critical, effects).map((sum) => {
    const rolled = attack.maximum
      ? takeMaximum(play, shooter, sum)
      : rollSum(play, shooter, test, sum, series);
    return { amount: attack.halved ? Math.floor(rolled / 2) : rolled, damageType: sum.damageType };
  });
  spendEffects(shooter, effects);
  const taken = dealDamage(play, target, { portions, scale, ratio, area, by: shooter, critical });
  const isVessel = !isPeople(target) && !isCreature(target.ship);
  if (critical && taken > 0 && isVessel && play.battle.rules.criticals)
    rollCritical(play, target.ship, shooter);
  return true;
}
