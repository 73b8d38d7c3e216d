// Slots, and the spells that go on: those that are concentrated on, and those that can be taken again.
import { count, ordinal } from "../../common/words";
import type { Battle } from "../battle";
import type { Character } from "../people/character";
import type { Hand } from "../people/hands";
import { refuse } from "../refusal";
import type { Ongoing } from "../schema/saved/parts";
import type { Ship } from "../ships/ship";
import { actionId, type ActionSpec } from "./spec";

export type { Ongoing };

/** From 1st level up. */
export const slotsLeft = ({ slots = [], slotsUsed = [] }: Character): number[] =>
  slots.map((most, index) => Math.max(0, most - (slotsUsed[index] ?? 0)));

/** The levels at which they could cast it now. */
export function slotsFor({ slots = [], slotsUsed }: Character, { slot }: ActionSpec): number[] {
  const levels: number[] = [];
  for (let level = slot ?? 0; level > 0 && level <= slots.length; level++)
    if ((slots[level - 1] ?? 0) > (slotsUsed?.[level - 1] ?? 0)) levels.push(level);
  return levels;
}

/** The slot that is asked for, or else the lowest that will do. */
export function slotFor(
  { name: who, character }: Hand,
  action: ActionSpec,
  asked?: number,
): number | undefined {
  const { name, slot } = action;
  if (!slot) return asked === undefined ? undefined : refuse(`${name} takes no spell slot.`, ["slot"]);
  if (!character) refuse(`${name} takes a spell slot, which only a named character has.`);
  const open = slotsFor(character, action);
  if (asked === undefined)
    return open[0] ?? refuse(`${who} has no slot of ${ordinal(slot)} level or higher left.`);
  if (asked < slot) refuse(`${name} takes a slot of ${ordinal(slot)} level or higher.`, ["slot"]);
  return open.includes(asked) ? asked : refuse(`${who} has no ${ordinal(asked)}-level slot left.`, ["slot"]);
}

export function spendSlot(character: Character, level: number): void {
  character.slotsUsed = (character.slots ?? []).map(
    (_, index) => (character.slotsUsed?.[index] ?? 0) + Number(index + 1 === level),
  );
}

/** As the GM or a scenario gives them. A level that isn't listed stays as it is. */
export function slotsUsedFor(character: Character, left: readonly number[]): number[] {
  const { name, slots = [], slotsUsed = [] } = character;
  left.forEach((given, index) => {
    const most = slots[index] ?? 0;
    if (given > most)
      refuse(`${name} has ${count(most, `${ordinal(index + 1)}-level slot`)} at most.`, [index]);
  });
  return slots.map((most, index) => {
    const given = left[index];
    return given === undefined ? (slotsUsed[index] ?? 0) : most - given;
  });
}

/** Whoever keeps a spell going: a character, or else the ship or the creature. */
export type Caster = Character | Ship;

const spellId = (action: ActionSpec) => action.partOf ?? actionId(action);

/** The casting that lets an action be taken again with no slot or use. */
export const repeatOf = ({ ongoing }: Caster, action: ActionSpec): Ongoing | undefined =>
  action.repeats && ongoing?.find((each) => each.action === spellId(action));

export const concentrationOf = ({ ongoing }: Pick<Caster, "ongoing">): Ongoing | undefined =>
  ongoing?.find(({ concentration }) => concentration);

export const castersIn = ({ ships }: Battle): Caster[] => ships.flatMap((ship) => [ship, ...ship.characters]);

/** A minute, for a spell whose length the rules don't know. */
const USUAL_ROUNDS = 10;

export function ongoingFor(battle: Battle, action: ActionSpec, slot: number | undefined): Ongoing {
  const { name, repeats, concentration = false } = action;
  const taken = castersIn(battle).flatMap(({ ongoing = [] }) => ongoing.map(({ key }) => key));
  let key = `${battle.round}/${spellId(action)}`;
  while (taken.includes(key)) key += "+";
  const leavesAMark = [action, action.self ?? {}].some(
    (each) => each.trait ?? each.modifier ?? each.zone ?? each.wind,
  );
  const ongoing: Ongoing = { key, action: spellId(action), name, concentration };
  if (slot) ongoing.slot = slot;
  if (repeats ?? !leavesAMark) ongoing.lastRound = battle.round + (repeats?.rounds ?? USUAL_ROUNDS) - 1;
  return ongoing;
}
