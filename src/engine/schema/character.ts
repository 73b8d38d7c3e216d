import type { z } from "zod";
import {
  abilityModifier,
  LIMITS,
  PROFICIENCIES,
  SKILL_NAMES,
  type CharacterSheet,
  type Proficiency,
} from "..";
import { BOUNDS } from "./bounds";
import { abilities } from "./design";
import { characterId, freshId } from "./ids";
import { improvisation } from "./improvisation";
import { parse } from "./parse";
import { fields, list } from "./shapes";
import { name, whole, word } from "./values";

export const characterFields = {
  id: characterId.optional(),
  name: name.optional(),
  hp: whole(BOUNDS.maximum).default(20),
  ac: whole(BOUNDS.difficulty).optional(),
  proficiency: whole(BOUNDS.proficiency).default(2),
  abilities,
  proficient: list(word(PROFICIENCIES)).default([]),
  expertise: list(word<Proficiency>(SKILL_NAMES)).default([]),
  actions: list(improvisation, LIMITS.savedActions, "actions").default([]),
};

const written = fields(characterFields);
type Written = z.output<typeof written>;

export const characterName = ({ id, name }: Written): string => name ?? id ?? "Sailor";

export const sheetOf = (given: Written): CharacterSheet => ({
  id: given.id ?? freshId(characterName(given)),
  name: characterName(given),
  hp: given.hp,
  ac: given.ac ?? 10 + abilityModifier(given.abilities.dex),
  proficiency: given.proficiency,
  abilities: given.abilities,
  proficient: [...new Set([...given.proficient, ...given.expertise])],
  ...(given.expertise.length > 0 && { expertise: [...new Set(given.expertise)] }),
  actions: given.actions,
});

export const character = written.transform(sheetOf);

export type CharacterInput = z.input<typeof character>;

/** Reads a character that is already parsed. Throws `BadInput`. */
export const characterFrom = (input: CharacterInput): CharacterSheet => parse(character, input);
