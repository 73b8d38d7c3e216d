// An action as one actor takes it: with their ability and DC, and grown for their level or their slot.
import { crewRating } from "../crew/complement";
import type { Dice, Formula } from "../dice/formula";
import { perObject } from "../memo";
import type { CharacterSheet } from "../people/character";
import { abilityModifier, type Abilities, type Ability } from "../ships/design";
import type { Actor } from "./rolls";
import { inOneShape, type ActionRoll, type ActionSpec } from "./spec";

type Settled<Roll> = Roll extends { kind: "save" }
  ? Roll & { dc: number }
  : Omit<Roll, "ability"> & { ability: Ability };

export type TailoredRoll = Settled<ActionRoll>;

export interface Tailored extends Omit<ActionSpec, "roll"> {
  roll?: TailoredRoll;
}

const bestOf = (scores: Abilities, abilities: [Ability, ...Ability[]]) =>
  abilities.reduce((best, ability) => (scores[ability] > scores[best] ? ability : best));

type Caster = Pick<CharacterSheet, "abilities" | "spellcasting">;

const castingAbility = ({ abilities, spellcasting }: Caster) =>
  spellcasting ?? bestOf(abilities, ["int", "wis", "cha"]);

export const spellAttackOf = (sheet: CharacterSheet): number =>
  sheet.proficiency + abilityModifier(sheet.abilities[castingAbility(sheet)]) + (sheet.spellBonus ?? 0);

const LEAST_DC = 8;

export const spellDcOf = (sheet: CharacterSheet): number => LEAST_DC + spellAttackOf(sheet);

/** Whoever an action is tailored to. NPC crew and a creature have the ship's scores, and her rating for a bonus. */
type Doer = Caster & Pick<CharacterSheet, "level" | "spellBonus"> & { dc: number };

const NOBODY: Doer = { abilities: { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 }, dc: 10 };

function doerOf(actor: Actor | CharacterSheet | undefined): Doer {
  if (!actor) return NOBODY;
  if (!("hand" in actor)) {
    const { abilities, spellcasting, level, spellBonus } = actor;
    return { abilities, spellcasting, level, spellBonus, dc: spellDcOf(actor) };
  }
  const { ship, hand } = actor;
  return hand.character
    ? doerOf(hand.character)
    : { abilities: ship.design.abilities, dc: LEAST_DC + crewRating(ship) };
}

function rollBy(doer: Doer, roll: ActionRoll): TailoredRoll {
  if (roll.kind === "save") return { ...roll, dc: roll.dc ?? doer.dc };
  const { ability, bonus } = roll;
  if (ability === "spellcasting")
    return { ...roll, ability: castingAbility(doer), bonus: bonus + (doer.spellBonus ?? 0) };
  return { ...roll, ability: ability === "finesse" ? bestOf(doer.abilities, ["dex", "str"]) : ability };
}

const TIERS = [5, 11, 17];

/** How many times what it `grows` by is added. */
export function stepsOf({ grows, slot: least = 0 }: ActionSpec, level: number, slot: number): number {
  const { per = least > 0 ? "slot" : "tier", every = 1 } = grows ?? {};
  if (per === "tier") return Math.floor(TIERS.filter((tier) => tier <= level).length / every);
  return Math.floor(Math.max(0, per === "level" ? level - 1 : slot - least) / every);
}

const areAlike = (a: Dice, b: Dice) =>
  JSON.stringify({ ...a, count: 0 }) === JSON.stringify({ ...b, count: 0 });

function grown(formula: Formula, more: Formula | undefined, steps: number, bonus = 0): Formula {
  const dice = formula.dice.map((some) => ({ ...some }));
  for (const added of steps > 0 ? (more?.dice ?? []) : []) {
    const like = dice.find((some) => areAlike(some, added));
    if (like) like.count += added.count * steps;
    else dice.push({ ...added, count: added.count * steps });
  }
  return { ...formula, dice, bonus: formula.bonus + (more?.bonus ?? 0) * steps + bonus };
}

function isTailored(action: ActionSpec): action is Tailored {
  const { roll, grows, covers, damage, healing } = action;
  if (grows ?? covers ?? damage?.addsAbility ?? healing?.addsAbility) return false;
  if (roll?.kind === "save") return roll.dc !== undefined;
  return roll?.ability !== "spellcasting" && roll?.ability !== "finesse";
}

/** The latest doer's, for each slot. A bot weighs one action many times over. */
const fittings = perObject<ActionSpec, { doer: Doer; bySlot: Tailored[] }>(() => ({
  doer: NOBODY,
  bySlot: [],
}));

const areSame = (a: Doer, b: Doer) =>
  a.abilities === b.abilities &&
  a.dc === b.dc &&
  a.level === b.level &&
  a.spellcasting === b.spellcasting &&
  a.spellBonus === b.spellBonus;

export function tailored(
  action: ActionSpec,
  actor?: Actor | CharacterSheet,
  slot = action.slot ?? 0,
): Tailored {
  if (isTailored(action)) return action;
  const doer = doerOf(actor);
  const known = fittings(action);
  if (!areSame(known.doer, doer)) Object.assign(known, { doer, bySlot: [] });
  return (known.bySlot[slot] ??= fitted(action, doer, slot));
}

function fitted(action: ActionSpec, doer: Doer, slot: number): Tailored {
  const { grows = {}, damage, healing, tempHp, zone } = action;
  const roll = action.roll && rollBy(doer, action.roll);
  const steps = stepsOf(action, doer.level ?? 1, slot);
  const modifier = abilityModifier(
    doer.abilities[roll?.kind === "attack" ? roll.ability : castingAbility(doer)],
  );
  const amount = <Part extends NonNullable<ActionSpec["healing"]>>(part: Part, more?: Formula): Part => ({
    ...part,
    dice: grown(part.dice, more, steps, part.addsAbility ? modifier : 0),
    addsAbility: undefined,
  });
  const fit: Tailored = inOneShape({ ...action, roll, grows: undefined });
  if (damage) fit.damage = amount(damage, grows.damage);
  if (healing) fit.healing = amount(healing, grows.healing);
  if (tempHp) fit.tempHp = grown(tempHp, grows.tempHp, steps);
  if (grows.times) fit.times = (action.times ?? 1) + grows.times * steps;
  if (grows.upTo) fit.upTo = (action.upTo ?? 1) + grows.upTo * steps;
  if (grows.radius && zone) fit.zone = { ...zone, radius: zone.radius + grows.radius * steps };
  if (action.covers) fit.area = true;
  return fit;
}
