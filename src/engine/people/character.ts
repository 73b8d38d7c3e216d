import type { CharacterSheet } from "../schema/character";
import type { Character } from "../schema/saved/state";

export type { CharacterSheet } from "../schema/character";
export type { Character } from "../schema/saved/state";

export const PROFICIENCIES = [
  "sailing",
  "martialRanged",
  "intimidation",
  "persuasion",
  "carpentersTools",
  "athletics",
  "acrobatics",
  "strSave",
  "dexSave",
  "conSave",
  "intSave",
  "wisSave",
  "chaSave",
] as const;
export type Proficiency = (typeof PROFICIENCIES)[number];

export const isStanding = (character: Character): boolean =>
  character.life === "up" && character.place === "aboard";

const AWAY = { overboard: "Overboard", boats: "In the boats" };

/** Where they are, if not aboard. */
export const placeName = ({ place }: Pick<Character, "place">): string | undefined =>
  place === "aboard" ? undefined : AWAY[place];

/** The same as a clause. */
export const whyAway = ({ name, place }: Character): string | undefined =>
  place === "aboard" ? undefined : `${name} is ${AWAY[place].toLowerCase()}`;

export const isProficient = (character: CharacterSheet, skill: Proficiency): boolean =>
  character.proficient.includes(skill);

/** What training adds to a check. */
export const trainingIn = (character: CharacterSheet, skill: Proficiency): number =>
  isProficient(character, skill) ? character.proficiency * (character.expertise?.includes(skill) ? 2 : 1) : 0;
