import {
  enemyCharacters,
  foesOnDeck,
  isMelee,
  placeName,
  postName,
  postOf,
  sideOf,
  victimName,
  type Battle,
  type Character,
  type Improvisation,
  type Post,
  type Ship,
} from "../../engine";
import { sameRoller } from "../game/game";
import type { Seat } from "./seat";

export interface CharacterView {
  sheet: Character;
  post: Post;
  postName: string;
  realDice: boolean;
}

/** Someone of another side who stands on a deck that the seat knows. */
export type Stranger = Pick<Character, "id" | "name" | "life">;

export interface People {
  /** Those aboard whose sheets the seat may read: its own side's, on whoever's deck. */
  characters: CharacterView[];
  strangers: Stranger[];
  /** The side of any enemy characters who are on their feet aboard her. */
  boardedBy: string | null;
}

export const knownAboard = ({ battle, side }: Seat, ship: Ship): Character[] =>
  ship.characters.filter((character) => side === null || sideOf(battle, ship, character) === side);

export function peopleOf(seat: Seat, ship: Ship): People {
  const { battle, seating } = seat;
  const known = knownAboard(seat, ship);
  const others = seat.knows(ship) ? ship.characters.filter((character) => !known.includes(character)) : [];
  const [boarder] = enemyCharacters(battle, ship);
  return {
    characters: known.map((sheet) => ({
      sheet,
      post: postOf(ship, sheet),
      postName:
        placeName(sheet) ??
        (sideOf(battle, ship, sheet) === ship.side ? postName(ship, postOf(ship, sheet)) : "Boarder"),
      realDice: seating.realDice.some((real) => sameRoller(real, { ship: sheet.home, character: sheet.id })),
    })),
    strangers: others
      .filter(({ place }) => place === "aboard")
      .map(({ id, name, life }) => ({ id, name, life })),
    boardedBy: boarder ? sideOf(battle, ship, boarder) : null,
  };
}

/** By name, the enemies that a character could strike from where they stand. */
export const foesOf = (battle: Battle, deck: Ship, character: Character): string[] =>
  (character.place === "aboard" ? foesOnDeck(battle, deck, sideOf(battle, deck, character)) : [])
    .filter((foe) => foe.group?.place !== "below")
    .map((foe) => foe.character?.name ?? `${foe.ship.name}’s ${victimName(foe) ?? ""}`);

/** A character's own buttons, less the blades that have nobody to strike. */
export function actionsAtHand(battle: Battle, deck: Ship, character: Character): Improvisation[] {
  const inAFight = foesOf(battle, deck, character).length > 0;
  return character.actions.filter((action) => inAFight || !isMelee(action));
}
