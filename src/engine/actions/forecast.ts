import { sumOf } from "../../common/lists";
import type { Battle } from "../battle";
import { dc } from "../checks/describe";
import { describeSave } from "../checks/saves";
import { chanceOf, chanceToBeat, totalOf } from "../checks/test";
import { expectedDamage, type Rolled } from "../damage/blow";
import type { Victim } from "../damage/victim";
import { meanOver, partsOf } from "../dice/formula";
import { oddsOf } from "../gunnery/odds";
import { spendModifiers } from "../modifiers/active";
import { suffering } from "../modifiers/occasion";
import { holds } from "../modifiers/when";
import { crewHand } from "../people/hands";
import { healingFor } from "../people/wounds";
import type { Forecast, TargetForecast } from "../play";
import type { Ship } from "../ships/ship";
import { supposed } from "../ships/twin";
import type { Deed } from "./deed";
import { harmBy, saveKey, saverFor, shareFor, thoseReached, type Happening, type Subject } from "./effects";
import { healingRoll, pointsMended } from "./healing";
import { natureOf, type Actor } from "./rolls";
import type { Effects } from "./spec";

export function forecastDeed(battle: Battle, deed: Deed): Forecast {
  const { action, actor, subjects, check, rival, attack } = deed;
  const test = check ?? attack?.test;
  const chance = test ? (rival ? chanceToBeat(test, rival) : chanceOf(test)) : 1;
  const times = attack ? (action.times ?? 1) : 1;
  const targets = forecastEffects(
    battle,
    action,
    actor,
    subjects,
    times > 1 ? 1 - (1 - chance) ** times : chance,
  );
  if (attack && targets[0]) targets[0].damage = oddsOf(attack).damage * times;
  return test ? { targets, test, chance } : { targets };
}

/** What some effects are likely to do to each subject, given the chance that they happen at all. */
export function forecastEffects(
  battle: Battle,
  effects: Happening,
  actor: Actor | undefined,
  subjects: readonly Subject[],
  chance = 1,
): TargetForecast[] {
  const { roll, damage, healing, revive } = effects;
  if (roll?.kind !== "save" && !damage && !healing && !revive)
    return subjects.map(() => ({ chance, damage: 0, healing: 0 }));
  const chanceToSave = saveOdds(battle, effects);
  function forecastOn(victim: Subject): TargetForecast {
    const saves = chanceToSave(victim);
    const harm = (saved: boolean) =>
      meanDamage(battle, effects, actor, victim, shareFor(battle, effects, victim, saved));
    return {
      chance: chance * (1 - saves),
      damage: chance * ((1 - saves) * harm(false) + (saves > 0 ? saves * harm(true) : 0)),
      healing: chance * (1 - saves) * meanHealing(battle, effects, actor, victim),
    };
  }
  if (!effects.reaches) return subjects.map(forecastOn);
  // A ship's figures are then the sum of her people's.
  return subjects.map((subject) => {
    const people = thoseReached(battle, effects, [subject]).map(forecastOn);
    return {
      chance,
      damage: sumOf(people, ({ damage }) => damage),
      healing: sumOf(people, ({ healing }) => healing),
    };
  });
}

/** For effects that nobody chooses, such as a zone's. There is none if they wouldn't be set off. */
export const forecastTrigger = (battle: Battle, ship: Ship, effects: Effects): TargetForecast | undefined =>
  holds(effects.when, battle, ship, suffering({ ship }))
    ? forecastEffects(battle, effects, undefined, [{ ship }])[0]
    : undefined;

/** The saves are made on stand-ins, because a modifier to "the next roll aboard" goes with the first of them. */
function saveOdds(battle: Battle, effects: Happening): (victim: Victim) => number {
  const { roll } = effects;
  if (roll?.kind !== "save") return () => 0;
  const standIns = new Map<Ship, Ship>();
  const chances = new Map<object, number>();
  const chanceFor = (saver: Victim) => {
    const ship = standIns.get(saver.ship) ?? supposed(saver.ship, {});
    standIns.set(saver.ship, ship);
    const save = describeSave(battle, { ...saver, ship }, roll.ability, dc(roll.dc), {
      nature: natureOf(effects),
      by: roll.by,
    });
    spendModifiers(ship, save?.modifiers ?? []);
    return save ? chanceOf(save) : 0;
  };
  return (victim) => {
    const saver = saverFor(battle, effects, victim);
    const chance = chances.get(saveKey(saver)) ?? chanceFor(saver);
    chances.set(saveKey(saver), chance);
    return chance;
  };
}

function meanDamage(
  battle: Battle,
  effects: Happening,
  actor: Actor | undefined,
  victim: Victim,
  share: ((amount: number) => number) | undefined,
): number {
  if (!share || !effects.damage || effects.roll?.kind === "attack") return 0;
  const rolls = partsOf(effects.damage.dice, effects.damage.damageType).map(
    ({ dice, bonus, damageType }): Rolled => ({ dice, bonus, damageType, share }),
  );
  return expectedDamage(victim, rolls, harmBy(battle, effects, actor, victim));
}

function meanHealing(battle: Battle, effects: Happening, actor: Actor | undefined, victim: Victim): number {
  const { ship, character } = victim;
  const received = (points: number) => (character ? healingFor(character, points, !!effects.revive) : points);
  const sum = effects.healing && healingRoll(effects, "", actor ?? { ship, hand: crewHand(ship) });
  if (!sum) return received(0);
  const bonus = totalOf(sum.bonuses ?? []);
  return meanOver(sum.dice, (rolled) =>
    received(pointsMended(battle, effects, actor, victim, Math.max(0, rolled + bonus))),
  );
}
