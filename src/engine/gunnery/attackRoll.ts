// What every attack has in common, whether it is a gun's, a cutlass's or an action's.
import type { Battle } from "../battle";
import { BANNED, countIn, objectPronoun, describeTest } from "../checks/describe";
import { netSteps, type Test } from "../checks/test";
import { guardOf } from "../damage/guard";
import type { Scaling } from "../damage/scale";
import { armorOf, type Victim } from "../damage/victim";
import type { Target } from "../events";
import type { NamedModifier, Weapon } from "../modifiers/modifier";
import { aimKindOf, rolledBy, suffering, type Nature, type Occasion } from "../modifiers/occasion";
import { banIn, modifiersOn } from "../modifiers/query";
import { traitsOn } from "../modifiers/traits";
import { holds } from "../modifiers/when";
import type { ShotKind } from "../packs/pack";
import type { Hand } from "../people/hands";
import { extended } from "../oneShape";
import type { Ability } from "../ships/design";
import type { Ship } from "../ships/ship";
import type { Attack } from "./attack";
import { withModifiers, type DamageRoll } from "./damageRolls";
import type { Share } from "./laying";

/** An attack before any modifier is counted. */
export interface Strike extends Pick<Test, "label" | "bonuses" | "advantages" | "rangeSteps">, Scaling {
  weapon: Weapon;
  shares?: readonly Share[];
  shot?: ShotKind;
  ability?: Ability;
  nature?: Nature;
  disadvantages?: string[];
  /** A friend is at close quarters with the target. */
  flanked?: boolean;
  /** More modifiers to its damage, each of which counts if its `when` holds. */
  riders?: readonly NamedModifier[];
  damage: DamageRoll[];
  report: Attack["report"];
}

function natureOfGuns(shares: Strike["shares"]): Nature | undefined {
  const battery = shares?.length === 1 ? shares[0]?.battery : undefined;
  return battery && (battery.melee || battery.magical)
    ? { melee: battery.melee, magical: battery.magical }
    : undefined;
}

function hasOpening(test: Test, flanked: boolean): boolean {
  return netSteps(test) > 0 || (flanked && netSteps(test) === 0);
}

const isHelpless = ({ rules }: Battle, target: Victim) =>
  traitsOn(rules, target).some(({ helpless }) => helpless);

function occasionOf(hand: Hand | undefined, target: Victim, strike: Partial<Strike>): Occasion {
  const occasion = rolledBy(hand, strike.ability);
  occasion.other = target.ship;
  occasion.aim = aimKindOf(target);
  occasion.weapon = strike.weapon;
  occasion.nature = strike.nature ?? natureOfGuns(strike.shares);
  occasion.shares = strike.shares;
  occasion.shot = strike.shot;
  occasion.damageTypes = strike.damage?.map(({ damageType }) => damageType);
  return occasion;
}

/**
 * A modifier's dice may bring a new type of damage, which is then added to the occasion. Modifiers for that type count
 * too, unless they would add dice in their turn.
 */
function damageModifiers(battle: Battle, shooter: Ship, { damage, riders }: Strike, occasion: Occasion) {
  const own = modifiersOn(battle, shooter, "damage", occasion);
  const modifiers = riders
    ? [...own, ...riders.filter(({ when }) => holds(when, battle, shooter, occasion))]
    : own;
  if (!modifiers.some(({ dice }) => dice)) return modifiers;
  occasion.damageTypes = withModifiers(damage, modifiers).map(({ damageType }) => damageType);
  const more = modifiersOn(battle, shooter, "damage", occasion);
  return [...modifiers, ...more.filter((modifier) => !modifier.dice && !modifiers.includes(modifier))];
}

export function describeAttack(
  battle: Battle,
  shooter: Ship,
  hand: Hand,
  target: Victim,
  strike: Strike,
): Attack {
  const { label, bonuses, advantages, rangeSteps, damage, scale, ratio, shot, report } = strike;
  const occasion = occasionOf(hand, target, strike);
  const defence = suffering(target, shooter, occasion);
  const against: Target = { kind: "AC", value: armorOf(battle, target, defence) };
  const disadvantages = rangeSteps > 0 ? [`range increment ${rangeSteps + 1}`] : (strike.disadvantages ?? []);
  const outline = {
    purpose: "attack" as const,
    label,
    bonuses,
    advantages,
    disadvantages,
    rangeSteps,
    against,
  };
  const test = describeTest(battle, shooter, hand, outline, occasion);
  if (target.group?.cover) test.disadvantages.push("target in cover");
  countIn(test, modifiersOn(battle, target.ship, "attacked", defence), objectPronoun(shooter, hand));
  if (strike.nature)
    occasion.nature = extended(strike.nature, { opening: hasOpening(test, !!strike.flanked) });
  const modifiers = damageModifiers(battle, shooter, strike, occasion);
  defence.damageTypes = occasion.damageTypes;
  return {
    shooter,
    hand,
    target,
    test,
    damage,
    scale,
    ratio,
    criticalDamage: battle.rules.criticalDamage,
    modifiers,
    guard: guardOf(battle, target, defence),
    alwaysCritical: !!occasion.nature?.melee && isHelpless(battle, target),
    shares: strike.shares,
    shot,
    defence,
    report,
  };
}

/** Why an attack of this kind is ruled out, if it is, without describing it. */
export function attackBan(
  battle: Battle,
  shooter: Ship,
  target: Victim,
  strike: Pick<Strike, "weapon" | "shot" | "shares">,
  hand?: Hand,
): string | undefined {
  const occasion = occasionOf(hand, target, strike);
  const whom = objectPronoun(shooter, hand);
  return (
    banIn(modifiersOn(battle, shooter, "attack", occasion), BANNED.attack, whom) ??
    banIn(
      modifiersOn(battle, target.ship, "attacked", suffering(target, shooter, occasion)),
      BANNED.attack,
      whom,
    )
  );
}
