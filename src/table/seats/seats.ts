// Taking, changing and giving up seats.
import { listOf } from "../../common/words";
import { findCharacter, STATION_NAMES, type Battle, type Station } from "../../engine";
import { sameRoller, type Game } from "../game/game";
import { GATHERING_LIMITS, playerOn, withPlayer, type Berth, type Gathering, type Player } from "../game/gathering";
import { characterOf } from "../game/holders";
import { withOrdersKept } from "./keptOrders";
import { withMessage, withMessagesMoved, withoutMessages } from "./messages";
import { lastSideOf } from "./openSeats";

/** What one player would give up to another. */
export interface Loss {
  player: Player;
  character: boolean;
  stations: Station[];
}

/** A character's station comes with them, even while they are down. */
function includes(battle: Battle, berth: Berth, ship: string, station: Station): boolean {
  if (berth.ship === ship && berth.stations.includes(station)) return true;
  const own = characterOf(battle, berth);
  return own?.aboard.id === ship && findCharacter(own.aboard, own.aboard.stations[station]) === own.character;
}

export function lossesTo({ gathering, record }: Game, berth: Berth, taker?: Player): Loss[] {
  return gathering.players
    .filter(({ id }) => id !== taker?.id)
    .map((player) => ({
      player,
      character:
        player.ship === berth.ship && berth.character !== null && player.character === berth.character,
      stations: player.stations.filter((station) => includes(record.state, berth, player.ship, station)),
    }))
    .filter(({ character, stations }) => character || stations.length > 0);
}

/** Such as "Cora and the helm station". */
export function lossText(battle: Battle, { player, character, stations }: Loss): string {
  const name = character ? characterOf(battle, player)?.character.name : undefined;
  const places = stations.map((station) => `the ${STATION_NAMES[station].toLowerCase()} station`);
  return listOf(name === undefined ? places : [name, ...places]);
}

function withLoss(gathering: Gathering, battle: Battle, loss: Loss, taker: Player): Gathering {
  const { player } = loss;
  const left = withPlayer(gathering, player.id, {
    character: loss.character ? null : player.character,
    stations: player.stations.filter((station) => !loss.stations.includes(station)),
  });
  return withMessage(left, player.device, `The GM gave ${lossText(battle, loss)} to ${taker.name}.`);
}

/** Whoever had the character or a station gives it up, and is told. */
export function seated(game: Game, player: Player, berth: Berth): Game {
  const { ship, character, stations } = berth;
  const gathering = lossesTo(game, berth, player).reduce(
    (before, loss) => withLoss(before, game.record.state, loss, player),
    withPlayer(game.gathering, player.id, { ship, character, stations: [...new Set(stations)] }),
  );
  return withOrdersKept(game, { ...game, gathering });
}

function withFormerSide(game: Game, player: Player): Gathering {
  const { gathering } = game;
  const { device } = player;
  const others = gathering.formerSides.filter((entry) => entry.device !== device);
  const side = lastSideOf(game, player);
  return { ...gathering, formerSides: [...others, { device, side }].slice(-GATHERING_LIMITS.formerSides) };
}

/** `reason` is all that the phone is then told. */
export function unseated(game: Game, player: Player, reason?: string): Game {
  const { id, device } = player;
  const before = withoutMessages(withFormerSide(game, player), device);
  const gathering = {
    ...before,
    players: before.players.filter((other) => other.id !== id),
    orders: before.orders.filter((order) => order.player !== id),
    proposals: before.proposals.filter((proposal) => proposal.player !== id),
    seatRequests: before.seatRequests.filter((request) => request.device !== device),
  };
  return { ...game, gathering: reason ? withMessage(gathering, device, reason) : gathering };
}

/** A phone may still have a seat aboard a ship that was taken off the board. */
function withoutSeatOn(game: Game, device: string): Game {
  const player = playerOn(game.gathering, device);
  return player ? unseated(game, player) : game;
}

export function joined(before: Game, device: string, name: string, berth: Berth): Game {
  const game = withoutSeatOn(before, device);
  const number = game.gathering.joined + 1;
  const player: Player = {
    id: `player-${number}`,
    name,
    device,
    ship: berth.ship,
    character: null,
    stations: [],
    realDice: false,
    served: {},
    proposed: 0,
  };
  const players = [...game.gathering.players, player];
  return seated({ ...game, gathering: { ...game.gathering, joined: number, players } }, player, berth);
}

/** The seat goes to another phone with its orders and proposals, and the one that had it is told. */
export function handedOver(before: Game, player: Player, device: string): Game {
  const game = withoutSeatOn(before, device);
  const moved = withPlayer(withFormerSide(game, player), player.id, { device });
  const gathering = withMessagesMoved(moved, player.device, device);
  return {
    ...game,
    gathering: withMessage(gathering, player.device, "Your seat has moved to another phone."),
  };
}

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
