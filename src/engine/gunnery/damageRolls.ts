// The rolls that an attack's damage is made of.
import type { Sum } from "../checks/roll";
import { totalOf } from "../checks/test";
import { maximised, partsOf, times, type Dice, type Formula, type FormulaPart } from "../dice/formula";
import type { Bonus } from "../events";
import { spelled } from "../memo";
import type { NamedModifier } from "../modifiers/modifier";
import type { Rules } from "../rules";

export type DamageRoll = Sum & { damageType?: string };

const damageLabel = spelled((label: string) => `${label} damage`);

export const damageRoll = (
  label: string,
  dice: Dice[],
  bonuses: Bonus[],
  damageType?: string,
): DamageRoll => ({
  purpose: "damage",
  label: damageLabel(label),
  dice,
  bonuses,
  damageType,
});

/** Where there are several types, the label and the dice say which this is. */
function typedRoll(label: string, { dice, bonus, damageType }: FormulaPart, bonusName: string): DamageRoll {
  return {
    purpose: "damage",
    label: damageType ? `${label} ${damageType} damage` : damageLabel(label),
    dice: damageType ? dice.map((some) => ({ ...some, damageType })) : dice,
    bonuses: [{ name: dice.length === 0 && damageType ? damageType : bonusName, value: bonus }],
    damageType,
  };
}

/** A roll for each type of damage. The number added to its dice goes by `bonusName`. */
export function rollsOfParts(label: string, parts: readonly FormulaPart[], bonusName: string): DamageRoll[] {
  const [only] = parts;
  if (!only || parts.length > 1) return parts.map((part) => typedRoll(label, part, bonusName));
  const { dice, bonus, damageType } = only;
  return [damageRoll(label, dice, [{ name: bonusName, value: bonus }], damageType)];
}

/** The rolls of an action's damage, or of any other effects'. */
export const rollsOfEffect = (name: string, damage: { dice: Formula; damageType?: string }): DamageRoll[] =>
  rollsOfParts(name, partsOf(damage.dice, damage.damageType), "modifier");

const NO_DICE: Formula = { dice: [], bonus: 0 };

/**
 * A modifier's bonus goes on the first roll that it is for, and its dice are rolls of their own. They have that roll's
 * type unless they name one.
 */
export function withModifiers(damage: DamageRoll[], modifiers: readonly NamedModifier[]): DamageRoll[] {
  if (damage.length === 0 || !modifiers.some(({ bonus, dice }) => !!bonus || !!dice)) return damage;
  const rolls = damage.map(({ purpose, label, dice, bonuses = [], damageType }): DamageRoll => ({
    purpose,
    label,
    dice,
    bonuses: bonuses.slice(),
    damageType,
  }));
  for (const { name, bonus = 0, dice = NO_DICE, when } of modifiers) {
    const host = rolls.find(({ damageType = "" }) => when?.damageType?.includes(damageType)) ?? rolls[0];
    let added = bonus;
    for (const part of partsOf(dice, host?.damageType)) {
      if (part.damageType !== host?.damageType) rolls.push(typedRoll(name, part, name));
      else {
        added += part.bonus;
        if (part.dice.length > 0) rolls.push(damageRoll(name, part.dice, [], part.damageType));
      }
    }
    host?.bonuses?.push({ name, value: added });
  }
  return rolls;
}

const withCriticalBonus = (roll: DamageRoll, value: number): Bonus[] => [
  ...(roll.bonuses ?? []),
  { name: "critical hit", value },
];

const CRITICAL_HITS: Record<Rules["criticalDamage"], (roll: DamageRoll) => Pick<Sum, "dice" | "bonuses">> = {
  doubleDice: ({ dice, bonuses }) => ({ dice: times(dice, 2), bonuses }),
  tripleDice: ({ dice, bonuses }) => ({ dice: times(dice, 3), bonuses }),
  doubleTotal: (roll) => ({
    dice: roll.dice.map((some) => ({ ...some, multiplier: 2 * (some.multiplier ?? 1) })),
    bonuses: withCriticalBonus(roll, totalOf(roll.bonuses ?? [])),
  }),
  maximumPlusRoll: (roll) => ({ dice: roll.dice, bonuses: withCriticalBonus(roll, maximised(roll.dice)) }),
  none: (roll) => roll,
};

/** What is rolled in place of these dice and bonuses on a critical hit. */
export const onCriticalHit = (roll: DamageRoll, rule: Rules["criticalDamage"]) => CRITICAL_HITS[rule](roll);
