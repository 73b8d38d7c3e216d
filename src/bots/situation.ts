import { distance, enemiesOf, rangeBetween, seenInTurnBy, twinOf, type Battle, type Ship } from "../engine";
import type { Doctrine } from "./doctrine";
import { marksFor } from "./gunnery/marks";
import type { Marks } from "./gunnery/shots";
import { intentOf, type Intent } from "./stance";
import { fightingRange, nearestFirst, steadySpeed, weightOfMetal } from "./strength";

/** All that a bot knows when it decides for one ship. */
export type Situation = Intent & {
  /** Only what her side can see. */
  battle: Battle;
  ship: Ship;
  doctrine: Doctrine;
  /** The enemies that she steers by, nearest first. */
  enemies: Ship[];
  marks: Marks;
  /** About what one round's gunfire is worth here. Gains that aren't damage are given as shares of it. */
  stakes: number;
};

export function situationOf(whole: Battle, ship: Ship, doctrine: Doctrine): Situation {
  const battle = seenInTurnBy(whole, ship.side);
  const enemies = nearestFirst(ship, enemiesOf(battle, ship)).slice(0, doctrine.enemiesWatched);
  const intent = intentOf(battle, ship, enemies, doctrine);
  const circumstances = {
    battle,
    ship,
    doctrine,
    enemies,
    marks: marksFor(battle, ship, intent, doctrine),
    stakes: Math.max(1, ...[ship, ...enemies].map(weightOfMetal)),
  };
  return Object.assign(circumstances, intent);
}

/** The same situation with the ship changed, for asking the engine "what if?". */
export function supposing(situation: Situation, changes: Partial<Ship>): Situation {
  const ship = Object.assign(twinOf(situation.ship), changes);
  const ships = situation.battle.ships.map((other) => (other.id === ship.id ? ship : other));
  return { ...situation, ship, battle: { ...situation.battle, ships } };
}

/** She is running, or has yet to get within range or alongside. */
export function isInAChase({ battle, ship, enemies: [nearest], stance, goal }: Situation): boolean {
  if (!nearest || steadySpeed(battle, ship) === 0 || ship.grapples.length > 0) return false;
  if (goal) return distance(ship.at, goal.at) > 1;
  return stance !== "fight" || rangeBetween(ship, nearest) > fightingRange(ship);
}
