// What belongs to the turn in progress, in phases or in initiative order.
import {
  actorOf,
  handAt,
  handOf,
  hasAction,
  helmsmanOf,
  isHelmsmansTurn,
  isMotivated,
  isTurnOf,
  type Battle,
  type Character,
  type Ship,
  type Station,
} from "../../engine";

/** The character in whose turn a duty is done. Without officers, only the helm is anybody's but the crew's. */
export const actorAt = ({ rules }: Battle, ship: Ship, duty: Station | "crew"): Character | undefined =>
  duty === "helm" || (duty !== "crew" && rules.officers) ? handAt(ship, duty)?.character : undefined;

export const isOnDuty = (battle: Battle, ship: Ship, duty: Station | "crew"): boolean =>
  isTurnOf(battle, ship, actorAt(battle, ship, duty));

export function hasMoveLeft(ship: Ship): boolean {
  const helmsman = helmsmanOf(ship);
  return !ship.spent.stations.includes("helm") || (!!helmsman && isMotivated(ship, helmsman));
}

/** The acting ship is waiting for a helm order. */
export const isTimeToMove = (battle: Battle, ship: Ship): boolean =>
  battle.phase === "helm" || (isHelmsmansTurn(battle, ship) && hasMoveLeft(ship));

/** A character's turn in which there is nothing left to choose. One who has ordered the guns may still fire them. */
export function isTurnSpent(battle: Battle, ship: Ship): boolean {
  const actor = actorOf(battle);
  return (
    !!actor && !hasAction(ship, handOf(ship, actor)) && !isTimeToMove(battle, ship) && !ship.spent.orderedBy
  );
}
