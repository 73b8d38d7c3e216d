// An action's d20s, described.
import { gather } from "../../common/lists";
import type { Battle } from "../battle";
import { bonusesOf, dc, describeTest, savingThrow, skillBonuses, sourceIf } from "../checks/describe";
import type { Sum } from "../checks/roll";
import type { Test } from "../checks/test";
import { ratioFor } from "../damage/scale";
import { isPeople, type Victim } from "../damage/victim";
import type { Formula } from "../dice/formula";
import type { Bonus } from "../events";
import type { Attack } from "../gunnery/attack";
import { describeAttack } from "../gunnery/attackRoll";
import { rollsOfEffect } from "../gunnery/damageRolls";
import type { NamedModifier } from "../modifiers/modifier";
import { rolledBy, type Nature } from "../modifiers/occasion";
import { thoseOnDeck } from "../people/aboard";
import { crewHand, groupHand, handOf, personOf, spokesmanOf, type Hand } from "../people/hands";
import { ABILITY_NAMES, type Ability } from "../ships/design";
import { isCreature, type Ship } from "../ships/ship";
import { isStationary } from "../ships/stats";
import type { Subject } from "./effects";
import type { Tailored, TailoredRoll } from "./tailored";
import { asVictim, isAtHand, isBeyond, sideOfVictim, whereIs } from "./reach";
import { isAtArmsLength, isSpell, type ActionSpec } from "./spec";

export interface Actor {
  ship: Ship;
  hand: Hand;
}

/** A creature acts for itself. Aboard a vessel, whatever her scale, it is people who act. */
export const ratioOfDeed = ({ rules }: Battle, actor: Actor | undefined, victim: Victim): number =>
  ratioFor(
    rules,
    victim,
    actor && isCreature(actor.ship) && !actor.hand.character ? actor.ship.design : undefined,
  );

type ActorsRoll = Exclude<TailoredRoll, { kind: "save" }>;

/** The skill's training counts, or else whether the action says that they are proficient. */
function bonusesFor({ ship, hand }: Actor, { ability, skill, proficient, bonus }: ActorsRoll): Bonus[] {
  const bonuses =
    skill && !proficient
      ? skillBonuses(ship, hand, ability, skill)
      : bonusesOf(ship, hand, ability, proficient);
  if (bonus !== 0) bonuses.push({ name: "bonus", value: bonus });
  return bonuses;
}

export function describeCheck(
  battle: Battle,
  actor: Actor,
  name: string,
  roll: ActorsRoll,
  other?: Ship,
): Test {
  const { ship, hand } = actor;
  const { ability, skill } = roll;
  const outline = {
    purpose: "check" as const,
    label: skill ? name : `${name} (${ABILITY_NAMES[ability]})`,
    bonuses: bonusesFor(actor, roll),
    against: roll.kind === "check" ? dc(roll.dc) : undefined,
  };
  const occasion = rolledBy(hand, ability, skill);
  occasion.other = other;
  occasion.weapon = "action";
  return describeTest(battle, ship, hand, outline, occasion);
}

/** A ship's captain answers for her in a contest. */
export function describeRival(
  battle: Battle,
  { ship, character, group, member }: Subject,
  ability: Ability,
): Test {
  const crew = member ? crewHand(ship, [member]) : spokesmanOf(ship);
  const hand = character ? handOf(ship, character) : group ? groupHand(ship, group) : crew;
  return savingThrow(battle, ship, hand, ability);
}

const MAGIC: Nature = { magical: true };
const SPELL: Nature = { spell: true, magical: true };

export const natureOf = (action: Pick<ActionSpec, "slot" | "magical">): Nature | undefined =>
  isSpell(action) ? SPELL : action.magical ? MAGIC : undefined;

/** Someone else of the actor's side is on the target's deck or, if it is a creature, on one beside it. */
function isFlanked(battle: Battle, actor: Actor, target: Victim): boolean {
  const side = sideOfVictim(battle, asVictim(actor));
  const deck = whereIs(battle, target);
  const decks = isPeople(target)
    ? [deck]
    : isCreature(deck)
      ? battle.ships.filter((ship) => isAtHand(ship, deck))
      : [];
  return gather(decks, (ship) => thoseOnDeck(battle, ship)).some(
    (other) =>
      sideOfVictim(battle, other) === side &&
      (!other.character || (other.character !== actor.hand.character && other.character.life === "up")),
  );
}

export function describeActionAttack(
  battle: Battle,
  actor: Actor,
  action: Tailored,
  roll: ActorsRoll,
  target: Victim,
  riders?: readonly NamedModifier[],
): Attack {
  const { ship, hand } = actor;
  const { name, damage, area, reach, longReach } = action;
  const deck = whereIs(battle, target);
  const attack = describeAttack(battle, ship, hand, target, {
    weapon: "action",
    ability: roll.ability,
    nature: { melee: isAtArmsLength(reach) && isAtHand(ship, deck), ...natureOf(action) },
    disadvantages: sourceIf(longReach !== undefined && isBeyond(battle, ship, deck, reach), "long range"),
    flanked: isFlanked(battle, actor, target),
    riders,
    label: name,
    bonuses: bonusesFor(actor, roll),
    advantages: [
      ...sourceIf(!!target.character && target.character.life !== "up", "unconscious target"),
      ...sourceIf(!isPeople(target) && isStationary(target.ship), "stationary target"),
    ],
    rangeSteps: 0,
    damage: damage ? rollsOfEffect(name, damage) : [],
    scale: damage?.scale ?? "character",
    ratio: ratioOfDeed(battle, actor, target),
    report: { how: "improvised", weapon: name, guns: 1, gunner: hand.character && personOf(hand.character) },
  });
  return Object.assign(attack, { area, ignoresThreshold: damage?.ignoresThreshold });
}

export const sumFor = (purpose: Sum["purpose"], label: string, { dice, bonus }: Formula): Sum => ({
  purpose,
  label,
  dice,
  bonuses: [{ name: "modifier", value: bonus }],
});
