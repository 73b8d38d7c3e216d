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
import type { Session, Player } from "./session";

/** A player's character, and the ship that they are aboard now. */
export const characterOf = (battle: Battle, { ship, character }: Pick<Player, "ship" | "character">) =>
  whereabouts(battle, ship, character ?? undefined);

export const playerOf = (
  { players }: Session,
  { id, home }: Pick<Character, "id" | "home">,
): Player | undefined => players.find(({ ship, character }) => ship === home && character === id);

/** The player of the character who is there comes before one who has only taken the station. */
export function holderOf(session: Session, ship: Ship, duty: Station | "crew"): Player | undefined {
  const station = isStation(duty) ? duty : session.crewStation;
  const character = handAt(ship, station)?.character;
  return (
    (character && playerOf(session, character)) ??
    session.players.find((player) => player.ship === ship.id && player.stations.includes(station))
  );
}

/** Whose hand a roll is in. With nobody, it is the GM's. */
export function ownerOf(
  session: Session,
  battle: Battle,
  { ship: id, character, duty }: Roller,
): Player | undefined {
  const own = character === undefined ? undefined : playerOf(session, { id: character, home: id });
  const ship = findShip(battle, id);
  return own ?? (ship && duty ? holderOf(session, ship, duty) : undefined);
}
