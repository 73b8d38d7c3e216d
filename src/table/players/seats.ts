// Taking, changing and giving up seats.
import { findShip, isAfloat, refuse, STATION_NAMES, type Battle, type Ship } from "../../engine";
import { sameRoller, type Game } from "../game";
import { THE_GM } from "../log";
import { GATHERING_LIMITS, withPlayer, type Berth, type Gathering, type Player } from "./gathering";
import { characterOf, holderOf, playerOf } from "./holders";

/** A seated player may move only within their own side, or they could read the other's secrets. */
export function shipsOpenTo({ gathering, record }: Game, player?: Player): Ship[] {
  const side = findShip(record.state, player?.ship)?.side;
  return record.state.ships.filter(
    (ship) =>
      isAfloat(ship) &&
      (ship.side === record.seating.party || gathering.openShips.includes(ship.id)) &&
      (side === undefined ? !ship.hidden || ship.side === record.seating.party : ship.side === side),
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

export function requireFree(game: Game, berth: Berth, player?: Player): void {
  const { gathering, record } = game;
  if (!shipsOpenTo(game, player).some(({ id }) => id === berth.ship))
    refuse("That ship is not open to players.");
  const ship = requireBerth(record.state, berth);
  const rival =
    berth.character === null ? undefined : playerOf(gathering, { id: berth.character, home: ship.id });
  if (rival && rival !== player) refuse(`${rival.name} has taken that character.`);
  for (const station of berth.stations) {
    const holder = holderOf(gathering, ship, station);
    if (holder && holder !== player)
      refuse(`${holder.name} has taken that station: ${STATION_NAMES[station].toLowerCase()}.`);
  }
}

const withoutPlans = (gathering: Gathering, player: string): Gathering => ({
  ...gathering,
  orders: gathering.orders.filter((order) => order.player !== player),
  proposals: gathering.proposals.filter((proposal) => proposal.player !== player),
});

/** Whoever had the character or a station gives it up. */
export function seated(game: Game, id: string, { ship, character, stations }: Berth): Game {
  const players = game.gathering.players.map((other) => {
    if (other.id === id) return { ...other, ship, character, stations: [...new Set(stations)] };
    if (other.ship !== ship) return other;
    return {
      ...other,
      character: other.character === character ? null : other.character,
      stations: other.stations.filter((station) => !stations.includes(station)),
    };
  });
  return { ...game, gathering: withoutPlans({ ...game.gathering, players }, id) };
}

export function joined(game: Game, device: string, typed: string, berth: Berth): Game {
  const { gathering } = game;
  const name = typed.trim();
  if (name === "" || name.length > GATHERING_LIMITS.name)
    refuse(`A name has 1 to ${GATHERING_LIMITS.name} characters.`);
  if (name === THE_GM) refuse("That name is taken.");
  if (gathering.players.length >= GATHERING_LIMITS.players)
    refuse(`A battle seats ${GATHERING_LIMITS.players} players at most.`);
  requireFree(game, berth);
  const number = gathering.joined + 1;
  const player: Player = {
    ...berth,
    id: `player-${number}`,
    name,
    devices: [device],
    realDice: false,
    served: {},
  };
  return seated(
    { ...game, gathering: { ...gathering, joined: number, players: [...gathering.players, player] } },
    player.id,
    berth,
  );
}

export const unseated = (game: Game, id: string): Game => ({
  ...game,
  gathering: withoutPlans(
    { ...game.gathering, players: game.gathering.players.filter((player) => player.id !== id) },
    id,
  ),
});

/** A player's choice of dice is their character's too. */
export function withOwnDice(game: Game, player: Player, real: boolean): Game {
  const { record } = game;
  const roller = player.character === null ? undefined : { ship: player.ship, character: player.character };
  const others = record.seating.realDice.filter((other) => !roller || !sameRoller(other, roller));
  return {
    ...game,
    gathering: withPlayer(game.gathering, player.id, { realDice: real }),
    record: {
      ...record,
      seating: { ...record.seating, realDice: real && roller ? [...others, roller] : others },
    },
  };
}
