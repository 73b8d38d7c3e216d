// Who moves and fires before whom.
import {
  handAt,
  hasAction,
  helmsmanOf,
  isMadeFast,
  isSameTurn,
  turnFor,
  type Battle,
  type Character,
  type Hand,
  type Ship,
  type Station,
} from "../engine";

/** Whoever holds a station, if they can still take one of its actions. */
export function officerOnDuty({ rules }: Battle, ship: Ship, station: Station): Hand | undefined {
  const officer = rules.officers ? handAt(ship, station) : undefined;
  return officer && hasAction(ship, officer, station) ? officer : undefined;
}

export function hasTurnToCome(
  battle: Battle,
  ship: Ship,
  character: Character | undefined,
  phase: "helm" | "action",
): boolean {
  const theirs = turnFor(battle, ship, character, phase);
  return battle.turns.some((turn) => isSameTurn(turn, theirs));
}

/** In initiative order: 0 for the turn in progress, counting on into the next round. */
function turnsUntil(battle: Battle, ship: Ship, character: Character | undefined): number {
  const theirs = turnFor(battle, ship, character, "action");
  const wait = battle.turns.findIndex((turn) => isSameTurn(turn, theirs));
  if (wait >= 0) return wait;
  const place = battle.order.findIndex(
    (each) => each.ship === theirs.ship && each.character === theirs.character,
  );
  return place < 0 || theirs.phase !== "turn" ? Infinity : battle.turns.length + place;
}

const untilMove = (battle: Battle, ship: Ship) =>
  isMadeFast(ship) ? Infinity : turnsUntil(battle, ship, helmsmanOf(ship)?.character);

/** A named master gunner, who can fire the NPC guns in a turn of their own. */
const directorOf = ({ rules }: Battle, ship: Ship) =>
  rules.officers ? handAt(ship, "masterGunner")?.character : undefined;

const untilGuns = (battle: Battle, ship: Ship) =>
  Math.min(turnsUntil(battle, ship, undefined), turnsUntil(battle, ship, directorOf(battle, ship)));

/** One ship will still be where she is when another, or she herself, next fires. */
export function staysUntilGunsOf(battle: Battle, mover: Ship, shooter: Ship): boolean {
  if (isMadeFast(mover)) return true;
  if (battle.rules.turnOrder === "phased") return !hasTurnToCome(battle, mover, undefined, "helm");
  return untilMove(battle, mover) > untilGuns(battle, shooter);
}

/** She moves and fires in the turn that is in progress. */
export const firesThisTurn = (battle: Battle, ship: Ship): boolean =>
  battle.phase === "turn" && untilGuns(battle, ship) === 0;

/** Her master gunner's turn comes later in this round, and no enemy can slip away before it. */
export function awaitsMasterGunner(battle: Battle, ship: Ship, enemies: readonly Ship[]): boolean {
  const director = battle.phase === "turn" ? directorOf(battle, ship) : undefined;
  if (!director || director.acted) return false;
  const wait = turnsUntil(battle, ship, director);
  const sailsFirst = untilMove(battle, ship) === 0;
  return (
    wait > 0 &&
    wait < battle.turns.length &&
    !sailsFirst &&
    enemies.every((enemy) => untilMove(battle, enemy) > wait)
  );
}

/** The guns that are left unfired now will fire this round, before she or an enemy has moved. */
export function crewFireFromHere(battle: Battle, ship: Ship, enemies: readonly Ship[]): boolean {
  if (battle.phase !== "turn") return true;
  const wait = turnsUntil(battle, ship, undefined);
  return wait < battle.turns.length && [ship, ...enemies].every((mover) => untilMove(battle, mover) >= wait);
}
