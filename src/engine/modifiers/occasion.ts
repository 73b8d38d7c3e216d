import type { Skill } from "../checks/skills";
import { groupMember } from "../crew/groups";
import type { Victim } from "../damage/victim";
import type { Hex } from "../geometry/hex";
import type { ShotKind } from "../packs/pack";
import type { Character } from "../people/character";
import { handOf, type Hand } from "../people/hands";
import type { Ability, Battery } from "../ships/design";
import type { Member, Ship } from "../ships/ship";
import type { Rig } from "../ships/speed";
import type { AimKind, Weapon } from "./modifier";

/** What sort of attack or effect it is. Ordinary gunfire is none of these. */
export interface Nature {
  melee?: boolean;
  spell?: boolean;
  magical?: boolean;
  opening?: boolean;
}

/** What is being rolled or worked out. A `when` key that asks about something absent doesn't hold. */
export interface Occasion {
  /** Who rolls. */
  hand?: Hand;
  /** Every name of whoever rolls or is hit. */
  members?: readonly Member[];
  character?: Character;
  /** It is the vessel's own save. */
  own?: boolean;
  /** Her target or, if she is `defending`, her attacker. */
  other?: Ship;
  defending?: boolean;
  aim?: AimKind;
  weapon?: Weapon;
  nature?: Nature;
  /** The guns that fire, and what they fire. */
  shares?: readonly { battery: Battery }[];
  shot?: ShotKind;
  damageTypes?: readonly (string | undefined)[];
  skill?: Skill;
  ability?: Ability;
  /** These stand in for her own, in weighing a move. `null` is a hex in no zone. */
  rig?: Rig;
  oars?: boolean;
  at?: Hex | null;
  /** Every `when` is taken to hold, to learn whether anything could apply. */
  regardless?: boolean;
}

/** To be filled in. The query is asked a thousand times in a duel, and reads occasions of one shape much quicker. */
export const blankOccasion = (): Occasion => ({
  hand: undefined,
  members: undefined,
  character: undefined,
  own: undefined,
  other: undefined,
  defending: undefined,
  aim: undefined,
  weapon: undefined,
  nature: undefined,
  shares: undefined,
  shot: undefined,
  damageTypes: undefined,
  skill: undefined,
  ability: undefined,
  rig: undefined,
  oars: undefined,
  at: undefined,
  regardless: undefined,
});

export function rolledBy(hand: Hand | undefined, ability?: Ability, skill?: Skill): Occasion {
  const occasion = blankOccasion();
  occasion.hand = hand;
  occasion.members = hand?.members;
  occasion.character = hand?.character;
  occasion.ability = ability;
  occasion.skill = skill;
  return occasion;
}

export function moving(oars: boolean, rig?: Rig): Occasion {
  const occasion = blankOccasion();
  occasion.oars = oars;
  occasion.rig = rig;
  return occasion;
}

/** For learning whether anything could apply, outside any zone. */
export function anyOccasion(): Occasion {
  const occasion = blankOccasion();
  occasion.regardless = true;
  occasion.at = null;
  return occasion;
}

/** With nothing known but the other ship. */
export function occasionWith(other: Ship, defending = false): Occasion {
  const occasion = blankOccasion();
  occasion.other = other;
  occasion.defending = defending;
  return occasion;
}

export function aimKindOf({ part, character, group }: Victim): AimKind {
  if (character) return "character";
  if (group) return "group";
  if (part === undefined) return "hull";
  return part === "masts" || part === "sails" ? "sails" : part === "helm" ? part : "battery";
}

export function membersOf({ ship, character, group }: Victim): readonly Member[] | undefined {
  if (character) return handOf(ship, character).members;
  return group && [groupMember(group)];
}

/** Something is done to a victim, by a ship's attack if one is given. */
export function suffering(victim: Victim, attacker?: Ship, attack?: Occasion): Occasion {
  const occasion = blankOccasion();
  occasion.members = membersOf(victim);
  occasion.character = victim.character;
  occasion.other = attacker;
  occasion.defending = true;
  occasion.aim = aimKindOf(victim);
  occasion.weapon = attack?.weapon;
  occasion.nature = attack?.nature;
  occasion.shot = attack?.shot;
  occasion.damageTypes = attack?.damageTypes;
  return occasion;
}
