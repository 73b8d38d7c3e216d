// The lab's battles are never stored, so what is read most in them can be given every field, for speed.
import { inOneShape, shapeOf, supposed, type Battle, type Character, type Ship } from "../engine";
import type { Matchup } from "./matchup";

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

export const readMatchup = (text: string) =>
  JSON.parse(text, (key, value: unknown) =>
    key === "actions" && Array.isArray(value)
      ? value.map((action: unknown) => (isObject(action) ? inOneShape(action) : action))
      : value,
  ) as Matchup;

const asCharacter = shapeOf([
  "id",
  "name",
  "hp",
  "ac",
  "class",
  "level",
  "proficiency",
  "attacks",
  "spellcasting",
  "slots",
  "pactMagic",
  "spellBonus",
  "npc",
  "abilities",
  "proficient",
  "expertise",
  "actions",
  "traits",
  "immune",
  "resist",
  "vulnerable",
  "hpLeft",
  "life",
  "deathSaves",
  "place",
  "home",
  "gun",
  "acted",
  "used",
  "slotsUsed",
  "tempHp",
  "attacksLeft",
  "spent",
  "ongoing",
  "seized",
] satisfies (keyof Character)[]);

function shaped({ ongoing, unseen, lastSeen, ...rest }: Ship): Ship {
  const characters = rest.characters.map(asCharacter);
  return supposed(rest, { characters, ongoing, unseen, lastSeen });
}

/** For a battle of the caller's own, before it is played. */
export function readied(battle: Battle): Battle {
  battle.ships = battle.ships.map(shaped);
  for (const due of battle.reinforcements) due.ship = shaped(due.ship);
  return battle;
}
