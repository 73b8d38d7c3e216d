import type { Battle } from "../battle";
import type { Aim } from "../commands";
import { GROUP_AC, groupNumbered, type Group } from "../crew/groups";
import type { Character } from "../people/character";
import { batteryNamed, characterNamed, handOf, idIn } from "../people/hands";
import { refuse } from "../refusal";
import type { Scale } from "../ships/design";
import { effectsOn } from "../ships/effects";
import { fullPool, isDestroyed, partName, sectionOf, type Part } from "../ships/sections";
import { isCreature, type Member, type Ship } from "../ships/ship";
import { armorClass } from "../ships/stats";

/** A ship's hull, or at most one of: another part of her, a character aboard, a group of her crew. */
export interface Victim {
  ship: Ship;
  part?: Exclude<Part, "hull">;
  character?: Character;
  group?: Group;
}

export const isPeople = ({ character, group }: Victim): boolean => (character ?? group) !== undefined;

export const isHull = (victim: Victim): boolean => !isPeople(victim) && !victim.part;

export const scaleOf = (victim: Victim): Scale => (isPeople(victim) ? "character" : victim.ship.design.scale);

const isPart = (aim: Aim): aim is Part => !aim.startsWith("character:") && !aim.startsWith("group:");

export function victimAt(ship: Ship, aim: Aim = "hull"): Victim {
  if (aim === "hull") return { ship };
  if (aim.startsWith("group:")) return { ship, group: groupNumbered(ship, Number(idIn(aim))) };
  if (!isPart(aim)) return { ship, character: characterNamed(ship, idIn(aim)) };
  if (isCreature(ship)) refuse("A creature has no sections.");
  if (!ship.sections) refuse("Sections are switched off in the house rules, so all damage is to the hull.");
  if (aim.startsWith("battery:")) batteryNamed(ship, idIn(aim));
  if (fullPool(ship, sectionOf(aim)) === 0)
    refuse(`${ship.name} has no hit points listed for her ${partName(ship, aim)}.`);
  return { ship, part: aim };
}

/** What of her it is, in lower case, or nothing for her hull. */
export function victimName({ ship, part, character, group }: Victim): string | undefined {
  if (group) return `group ${group.number}`;
  return character?.name ?? (part && partName(ship, part));
}

/** There is nothing left of a section or a group to hit. */
export const isGone = ({ ship, part, group }: Victim): boolean =>
  group ? group.hp === 0 : part !== undefined && isDestroyed(ship, sectionOf(part));

/** An effect on the whole ship's AC shelters none of her people. */
const ownArmor = (ship: Ship, members: Member[], base: number) =>
  effectsOn(ship, "ac", members).reduce((ac, { who, bonus = 0 }) => ac + (who ? bonus : 0), base);

export function armorOf(battle: Pick<Battle, "rules">, { ship, part, character, group }: Victim): number {
  if (character) return ownArmor(ship, handOf(ship, character).members, character.ac);
  return group ? ownArmor(ship, [`group:${group.number}`], GROUP_AC) : armorClass(battle, ship, part);
}
