// Everyone aboard, or everyone on deck, as a danger finds them.
import type { Battle } from "../battle";
import { groupsAboard } from "../crew/groups";
import type { Victim } from "../damage/victim";
import type { Ship } from "../ships/ship";

/** Characters before groups. */
export function thoseAboard(battle: Battle, ship: Ship): Victim[] {
  const people: Victim[] = [];
  for (const character of ship.characters)
    if (character.place === "aboard" && character.life !== "dead") people.push({ ship, character });
  for (const party of groupsAboard(battle, ship)) people.push(party);
  return people;
}

export const thoseOnDeck = (battle: Battle, ship: Ship): Victim[] =>
  thoseAboard(battle, ship).filter(({ group }) => group?.place !== "below");
