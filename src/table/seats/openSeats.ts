// Which seats a phone may ask for.
import { findShip, isAfloat, refuse, STATION_NAMES, type Battle, type Ship } from "../../engine";
import type { Game } from "../game/game";
import { THE_GM } from "../game/role";
import { GATHERING_LIMITS, playerOn, type Berth, type Player } from "../game/gathering";
import { characterOf, holderOf, playerOf } from "../game/holders";

/** Nobody, too, if their ship has been taken off the board. */
export function seatedOn({ gathering, record }: Game, device: string): Player | undefined {
  const player = playerOn(gathering, device);
  return findShip(record.state, player?.ship) && player;
}

/** `null` if their ship is gone, and was not there at the start. */
export const lastSideOf = ({ record: { state, scenario } }: Game, { ship }: Player): string | null =>
  (findShip(state, ship) ?? scenario.ships.find(({ id }) => id === ship))?.side ?? null;

/** Whether a phone may know the secrets of any side but this. */
export function hasBeenAgainst(game: Game, device: string, side: string): boolean {
  const player = playerOn(game.gathering, device);
  if (player) return lastSideOf(game, player) !== side;
  return game.gathering.formerSides.some((entry) => entry.device === device && entry.side !== side);
}

export const isFreeToJoin = (game: Game, device: string, ship: Ship | undefined): boolean =>
  ship?.side === game.record.seating.party && !hasBeenAgainst(game, device, ship.side);

/** A seated player may move only within their own side, or they could read the other's secrets. */
export function shipsOpenTo(game: Game, device: string): Ship[] {
  const { gathering, record } = game;
  const side = findShip(record.state, seatedOn(game, device)?.ship)?.side;
  return record.state.ships.filter(
    (ship) =>
      isAfloat(ship) &&
      (ship.side === record.seating.party || gathering.openShips.includes(ship.id)) &&
      (side === undefined ? !ship.hidden || isFreeToJoin(game, device, ship) : ship.side === side),
  );
}

export function requireBerth(battle: Battle, berth: Berth): Ship {
  const ship = findShip(battle, berth.ship) ?? refuse("That ship is not in the battle.");
  if (berth.character !== null && !characterOf(battle, berth))
    refuse(`That character is not one of ${ship.name}'s.`);
  if (berth.character === null && berth.stations.length === 0)
    refuse("Take a character, or at least one station.");
  return ship;
}

export function requireFree(game: Game, device: string, berth: Berth, player?: Player): void {
  const { gathering, record } = game;
  if (!shipsOpenTo(game, device).some(({ id }) => id === berth.ship))
    refuse("That ship is not open to players.");
  const ship = requireBerth(record.state, berth);
  const nameOf = ({ name }: Player) => (player || isFreeToJoin(game, device, ship) ? name : "Another player");
  const rival =
    berth.character === null ? undefined : playerOf(gathering, { id: berth.character, home: ship.id });
  if (rival && rival !== player) refuse(`${nameOf(rival)} has taken that character.`);
  for (const station of berth.stations) {
    const holder = holderOf(gathering, ship, station);
    if (holder && holder !== player)
      refuse(`${nameOf(holder)} has taken that station: ${STATION_NAMES[station].toLowerCase()}.`);
  }
}

export function playerName(typed: string): string {
  const name = typed.trim();
  if (name === "" || name.length > GATHERING_LIMITS.name)
    refuse(`A name has 1 to ${GATHERING_LIMITS.name} characters.`);
  return name === THE_GM ? refuse("That name is taken.") : name;
}

export function requireNewcomer(game: Game, device: string, berth: Berth): void {
  if (game.gathering.players.filter((player) => player.device !== device).length >= GATHERING_LIMITS.players)
    refuse(`A battle seats ${GATHERING_LIMITS.players} players at most.`);
  requireFree(game, device, berth);
}
