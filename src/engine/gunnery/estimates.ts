// The odds of shots that are known to be possible, from the descriptions that would be rolled. Nothing is checked
// or copied, so a bot can weigh many of them.
import type { Battle } from "../battle";
import type { Test } from "../checks/test";
import type { Victim } from "../damage/victim";
import type { Arc } from "../geometry/arcs";
import { isOneOff, spendModifiers } from "../modifiers/active";
import type { ShotKind } from "../packs/pack";
import type { Battery } from "../ships/design";
import type { Ship } from "../ships/ship";
import { supposed } from "../ships/twin";
import type { Attack } from "./attack";
import { gunAttack, massedAttack, type Laying, type Share } from "./laying";
import { oddsOf, type AttackOdds } from "./odds";
import { rollsByBattery } from "./salvos";

/** So many attack rolls that are all alike, with the chance and the expected damage of each. */
export interface Rolls extends AttackOdds {
  test: Test;
  count: number;
  /** What the guns fire, if it is anything special. */
  shot: ShotKind | undefined;
}

function rollsOf(attack: Attack, count: number): Rolls {
  const { chance, damage } = oddsOf(attack);
  return { chance, damage, test: attack.test, count, shot: attack.shot };
}

export const estimateGun = (
  battle: Battle,
  ship: Ship,
  battery: Battery,
  target: Victim,
  laying?: Laying,
): Rolls[] => [rollsOf(gunAttack(battle, ship, battery, target, laying), 1)];

export const estimateBroadside = (
  battle: Battle,
  ship: Ship,
  shares: Share[],
  target: Victim,
  arc: Arc,
  shot?: ShotKind,
): Rolls[] => [rollsOf(massedAttack(battle, ship, shares, target, arc, shot), 1)];

/** Battery by battery. A modifier to her next roll is counted for the first alone. */
export function estimateVolley(
  battle: Battle,
  ship: Ship,
  shares: Share[],
  target: Victim,
  shot?: ShotKind,
): Rolls[] {
  const volley: Rolls[] = [];
  let shooter = ship;
  for (const share of shares) {
    const together = share.guns > 1 && rollsByBattery(battle, ship);
    for (let left = together ? 1 : share.guns; left > 0;) {
      const attack = together
        ? massedAttack(battle, shooter, [share], target, undefined, shot)
        : gunAttack(battle, shooter, share.battery, target, { shot });
      const spent = shooter.modifiers.some(isOneOff)
        ? [...attack.test.modifiers, ...attack.modifiers].filter(isOneOff)
        : [];
      const count = spent.length > 0 ? 1 : left;
      volley.push(rollsOf(attack, count));
      left -= count;
      if (spent.length > 0) spendModifiers((shooter = supposed(shooter, {})), spent);
    }
  }
  return volley;
}
