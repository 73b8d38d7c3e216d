import { findShip, seenBy, type Battle, type Ship } from "../../engine";
import type { Seating } from "../../formats";
import type { Game } from "../game";
import type { Reader } from "../log/entry";
import { readerFor } from "../log/narrate";
import { playerOn, type EnemyDetail } from "../players/gathering";
import type { Role } from "../role";
import { remembered } from "./remembered";

/** One place at the table, and what can be seen from it. Every view is built from this. */
export interface Seat {
  /** `null` for the GM. */
  side: string | null;
  battle: Battle;
  seating: Seating;
  reader: Reader;
  knows: (ship: Ship) => boolean;
  /** How much it learns of a ship's hit points. */
  detailOf: (ship: Ship) => EnemyDetail;
}

/** No ship is on it, so it sees only what every side can. */
const NO_SIDE = "";

/** The display is in front of everybody, so once a player is against the party it keeps the secrets of both. */
function displaysSide({ gathering, record }: Game): string {
  const { party } = record.seating;
  const hasRivals = gathering.players.some(
    ({ ship }) => (findShip(record.state, ship)?.side ?? party) !== party,
  );
  return hasRivals ? NO_SIDE : party;
}

/** As if the hidden ships were not there, so that even their turns can't be told from the next. */
function asSeenFromAfar(state: Battle, side: string): Battle {
  const seen = seenBy(state, side);
  return seen === state ? state : { ...seen, phase: seen.turns[0]?.phase ?? "between" };
}

function seatOf({ record, gathering }: Game, side: string | null, battle: Battle): Seat {
  const knows = (ship: Ship) => side === null || ship.side === side;
  return {
    ...{ side, battle, knows, seating: record.seating },
    reader: readerFor(record, side, gathering.enemyDetail === "exact"),
    detailOf: (ship) => (knows(ship) ? "exact" : gathering.enemyDetail),
  };
}

/** The GM's own screen is the party's while the Shared screen switch is on. */
export function gmsSeat(game: Game): Seat {
  const { state, seating } = game.record;
  // The GM is at this screen, and has to be shown that a turn is waiting even when it is a hidden ship's.
  return seating.sharedScreen
    ? seatOf(game, seating.party, { ...seenBy(state, seating.party), turns: state.turns })
    : seatOf(game, null, state);
}

const rememberedSeats = remembered<Seat>();

/** Everyone on a side shares one. */
export const sidesSeat = (game: Game, side: string): Seat =>
  rememberedSeats(game, side, () => seatOf(game, side, asSeenFromAfar(game.record.state, side)));

/** Nothing, for a phone that has no seat. */
export function seatAt(game: Game, role: Role): Seat | undefined {
  if (role.kind === "gm") return gmsSeat(game);
  const side =
    role.kind === "display"
      ? displaysSide(game)
      : findShip(game.record.state, playerOn(game.gathering, role.device)?.ship)?.side;
  return side === undefined ? undefined : sidesSeat(game, side);
}

/** The game as a seat believes it to be. */
export const gameAt = (game: Game, { battle }: Seat): Game =>
  battle === game.record.state ? game : { ...game, record: { ...game.record, state: battle } };
