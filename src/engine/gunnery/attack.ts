import { rollSum, rollTest, takeMaximum, type Sum } from "../checks/roll";
import { CRITICAL_FACE, type Test } from "../checks/test";
import { rollCritical } from "../damage/criticals";
import { dealDamage, type Victim } from "../damage/damage";
import { times } from "../dice/formula";
import type { Bonus, EventOf } from "../events";
import type { Hand } from "../people/hands";
import { tell, type Play } from "../play";
import type { Scale } from "../ships/design";
import { effectsOn, spendEffects, type Effect } from "../ships/effects";
import { reveal } from "../ships/hiding";
import { isCreature, type Ship } from "../ships/ship";

/** One attack roll and what follows from it, described but not yet made. */
export interface Attack {
  shooter: Ship;
  hand: Hand;
  target: Victim;
  test: Test;
  /** One roll for each battery in it, added into a single blow. */
  damage: Sum[];
  damageType?: string;
  scale: Scale;
  /** The dice are not rolled, but count as their highest. */
  maximum?: boolean;
  report: Pick<EventOf<"fired">, "how" | "weapon" | "guns" | "arc" | "gunner">;
}

export const damageEffects = ({ shooter, hand }: Attack): Effect[] =>
  effectsOn(shooter, "damage", hand.members);

const asBonus = ({ name, bonus = 0 }: Effect): Bonus => ({ name, value: bonus });

/** A critical hit doubles the dice and nothing else. */
export function damageOf(attack: Attack, critical: boolean, effects: Effect[]): Sum[] {
  return attack.damage.map((sum, index) => ({
    ...sum,
    partial: attack.damage.length > 1,
    dice: critical ? times(sum.dice, 2) : sum.dice,
    bonuses: [...(sum.bonuses ?? []), ...(index === 0 ? effects.map(asBonus) : [])],
  }));
}

/** Attack, damage, sinking and critical, in that order. Gives whether it hit. */
export function makeAttack(play: Play, attack: Attack, series: string): boolean {
  const { shooter, target, test, scale, damageType } = attack;
  reveal(play, shooter);
  const { face, success } = rollTest(play, shooter, test, series);
  const critical = face === CRITICAL_FACE;
  const result = critical ? "critical" : success ? "hit" : "miss";
  tell(play, shooter, { type: "fired", ...attack.report, target: target.ship.id, result });
  if (!success || attack.damage.length === 0) return success;

  const effects = damageEffects(attack);
  const rolls = damageOf(attack, critical, effects).map((sum) =>
    attack.maximum ? takeMaximum(play, shooter, sum) : rollSum(play, shooter, test, sum, series),
  );
  spendEffects(shooter, effects);
  const amount = Math.max(
    0,
    rolls.reduce((total, rolled) => total + rolled, 0),
  );
  const taken = dealDamage(play, target, { amount, scale, damageType, by: shooter, critical });
  const isVessel = !target.character && !isCreature(target.ship);
  if (critical && taken > 0 && isVessel && play.battle.rules.criticals)
    rollCritical(play, target.ship, shooter);
  return true;
}
