import type { Improvisation } from "../improvise/improvisation";
import type { Abilities } from "../ships/design";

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

export interface CharacterSheet {
  id: string;
  name: string;
  /** Maximum hit points. */
  hp: number;
  ac: number;
  proficiency: number;
  abilities: Abilities;
  proficient: Proficiency[];
  /** The skills and tools among them whose checks add twice the proficiency bonus. */
  expertise?: Proficiency[];
  /** Improvisations kept as this character's buttons. */
  actions: Improvisation[];
}

export interface Character extends CharacterSheet {
  hpLeft: number;
  life: "up" | "dying" | "stable" | "dead";
  deathSaves: { successes: number; failures: number };
  place: "aboard" | "overboard" | "boats";
  /** The ship in whose turn they act, even after crossing to another. */
  home: string;
  /** The battery in which they have taken over a gun. */
  gun: string | null;
  acted: boolean;
}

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
