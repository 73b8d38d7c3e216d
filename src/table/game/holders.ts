// Which player answers for what.
import {
  findShip,
  handAt,
  isStation,
  whereabouts,
  type Battle,
  type Character,
  type Roller,
  type Ship,
  type Station,
} from "../../engine";
import type { Gathering, Player } from "./gathering";

/** A player's character, and the ship that they are aboard now. */
export const characterOf = (battle: Battle, { ship, character }: Pick<Player, "ship" | "character">) =>
  whereabouts(battle, ship, character ?? undefined);

export const playerOf = (
  { players }: Gathering,
  { id, home }: Pick<Character, "id" | "home">,
): Player | undefined => players.find(({ ship, character }) => ship === home && character === id);

/** The player of the character who is there comes before one who has only taken the station. */
export function holderOf(gathering: Gathering, ship: Ship, duty: Station | "crew"): Player | undefined {
  const station = isStation(duty) ? duty : gathering.crewStation;
  const character = handAt(ship, station)?.character;
  return (
    (character && playerOf(gathering, character)) ??
    gathering.players.find((player) => player.ship === ship.id && player.stations.includes(station))
  );
}

/** Whose hand a roll is in. With nobody, it is the GM's. */
export function ownerOf(
  gathering: Gathering,
  battle: Battle,
  { ship: id, character, duty }: Roller,
): Player | undefined {
  const own = character === undefined ? undefined : playerOf(gathering, { id: character, home: id });
  const ship = findShip(battle, id);
  return own ?? (ship && duty ? holderOf(gathering, ship, duty) : undefined);
}
