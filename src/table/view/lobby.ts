import { listOf } from "../../common/words";
import {
  findShip,
  handAt,
  isCreature,
  postName,
  postOf,
  STATION_NAMES,
  STATIONS,
  type Battle,
  type Ship,
  type Station,
} from "../../engine";
import type { Game } from "../game";
import type { Gathering, Player } from "../players/gathering";
import { characterOf, holderOf, playerOf } from "../players/holders";
import { shipsOpenTo } from "../players/seats";

/** The places aboard one ship, and who has each. `taken` is a player's name. */
export interface Muster {
  ship: string;
  name: string;
  characters: { id: string; name: string; post: string; taken: string | null }[];
  /** `character` is whoever works it, if it isn't the NPC crew. */
  stations: { station: Station; name: string; character: string | null; taken: string | null }[];
}

/** All that a phone is told before it has a seat. */
export interface Lobby {
  name: string;
  ships: Muster[];
  /** Seats whose phones are away. */
  absent: { player: string; name: string; seat: string }[];
}

export function musterOf(gathering: Gathering, battle: Battle, ship: Ship, asker?: Player): Muster {
  const taken = (player?: Player) => (player && player !== asker ? player.name : null);
  const characters = battle.ships.flatMap((aboard) =>
    aboard.characters
      .filter(({ home }) => home === ship.id)
      .map((character) => ({
        ...{ id: character.id, name: character.name },
        post: postName(aboard, postOf(aboard, character)),
        taken: taken(playerOf(gathering, character)),
      })),
  );
  const stations = STATIONS.filter(
    (station) => !isCreature(ship) || station === "helm" || station === "masterGunner",
  ).map((station) => ({
    ...{ station, name: STATION_NAMES[station] },
    character: handAt(ship, station)?.character?.id ?? null,
    taken: taken(holderOf(gathering, ship, station)),
  }));
  return { ship: ship.id, name: ship.name, characters, stations };
}

/** Such as "Ada, helm and captain". It tells apart two players of one name. */
export function seatText(gathering: Gathering, battle: Battle, player: Player): string {
  const ship = findShip(battle, player.ship);
  const held = STATIONS.filter((station) => ship && holderOf(gathering, ship, station) === player);
  const parts = [
    characterOf(battle, player)?.character.name,
    listOf(held.map((station) => STATION_NAMES[station].toLowerCase())),
  ];
  return parts.filter(Boolean).join(", ") || "no station";
}

export function lobbyOf(game: Game, isHere: (player: Player) => boolean, asker?: Player): Lobby {
  const { gathering, record } = game;
  return {
    name: record.name,
    ships: shipsOpenTo(game, asker).map((ship) => musterOf(gathering, record.state, ship, asker)),
    absent: gathering.players
      .filter((player) => !asker && !isHere(player))
      .map((player) => ({
        player: player.id,
        name: player.name,
        seat: seatText(gathering, record.state, player),
      })),
  };
}
