import { distance, enemiesOf, rangeBetween, seenInTurnBy, supposed, withShips, type Battle, type Ship } from "../engine";
import type { WatchBill } from "./crew/muster";
import type { Doctrine } from "./doctrine";
import { marksFor } from "./gunnery/marks";
import type { Allotment, Marks } from "./gunnery/shots";
import { intentOf, type Intent } from "./stance";
import { fightingRange, nearestFirst, steadySpeed, weightOfMetal } from "./strength";

/** All that a bot knows when it decides for one ship. */
export type Situation = Intent & {
  /** Only what her side can see. */
  battle: Battle;
  ship: Ship;
  doctrine: Doctrine;
  /** Every enemy, nearest first, and the few of them that she steers by. */
  targets: Ship[];
  enemies: Ship[];
  marks: Marks;
  /** About what one round's gunfire is worth here. Gains that aren't damage are given as shares of it. */
  stakes: number;
  /** What she has worked out already in this turn. */
  notes: { salvos: Allotment[] | undefined; bill: WatchBill | undefined };
};

export function situationOf(whole: Battle, ship: Ship, doctrine: Doctrine): Situation {
  const battle = seenInTurnBy(whole, ship.side);
  const targets = nearestFirst(ship, enemiesOf(battle, ship));
  const enemies = targets.length > doctrine.enemiesWatched ? targets.slice(0, doctrine.enemiesWatched) : targets;
  const intent = intentOf(battle, ship, enemies, doctrine);
  let stakes = Math.max(1, weightOfMetal(ship));
  for (const enemy of enemies) stakes = Math.max(stakes, weightOfMetal(enemy));
  const marks = marksFor(battle, ship, intent, doctrine);
  const { stance, goal } = intent;
  const notes = { salvos: undefined, bill: undefined };
  // The compiler loses the pairing of a stance with its goal once they are taken apart.
  return { stance, goal, battle, ship, doctrine, targets, enemies, marks, stakes, notes } as Situation;
}

/** The same situation with the ship changed, for asking the engine "what if?". */
export function supposing(situation: Situation, changes: Partial<Ship>): Situation {
  const ship = supposed(situation.ship, changes);
  const ships = situation.battle.ships.map((other) => (other.id === ship.id ? ship : other));
  const notes = { salvos: undefined, bill: undefined };
  return { ...situation, ship, battle: withShips(situation.battle, ships), notes };
}

/** She is running, or has yet to get within range or alongside. */
export function isInAChase({ battle, ship, enemies, stance, goal }: Situation): boolean {
  const nearest = enemies[0];
  if (!nearest || ship.grapples.length > 0) return false;
  const far = goal ? distance(ship.at, goal.at) > 1 : stance !== "fight" || rangeBetween(ship, nearest) > fightingRange(ship);
  return far && steadySpeed(battle, ship) > 0;
}
