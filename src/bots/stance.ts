import { distance, enemiesOf, isActive, maxHull, speedOf, type Battle, type Ship } from "../engine";
import type { Doctrine } from "./doctrine";
import { canHurt } from "./gunnery/firepower";
import { atShipScale, fightingRange, strengthOf, weightOfMetal } from "./strength";

/** `yield` is for a ship that is beaten and can't get away. */
export type Stance = "fight" | "run" | "yield";

/** A trader fights only with the odds well on her side, and gives up sooner than a warship. */
const TRADER = { metalPerHull: 0.12, fightsAt: 2, hopelessOdds: 0.5, strikesAt: 0.5 };

/** A ship that hasn't shaken off her pursuers by this round turns at bay, so that every chase ends. */
const LONG_CHASE = 12;

const hullLeft = (ship: Ship) => ship.hull;

const odds = (ours: readonly Ship[], theirs: readonly Ship[], hullOf: (ship: Ship) => number) =>
  strengthOf(ours, hullOf) / strengthOf(theirs, hullOf);

const isTrader = (ship: Ship) =>
  weightOfMetal(ship) < TRADER.metalPerHull * atShipScale(ship, ship.design.hull);

/** Trim comes and goes, and shouldn't change her mind each round. */
const steadySpeed = (ship: Ship) =>
  speedOf({ ...ship, effects: ship.effects.filter(({ source }) => source !== "improveTrim") });

const isUnderGuns = (ship: Ship, enemy: Ship) => distance(ship.at, enemy.at) <= fightingRange(enemy);

export function stanceOf(battle: Battle, ship: Ship, near: readonly Ship[], doctrine: Doctrine): Stance {
  const enemies = enemiesOf(battle, ship);
  const hunters = near.filter((enemy) => weightOfMetal(enemy) > 0);
  const armed = near.some((enemy) => canHurt(battle, ship, enemy));
  if (hunters.length === 0) return armed || near.length === 0 ? "fight" : "run";

  const friends = battle.ships.filter((other) => other.side === ship.side && isActive(other));
  const { hopelessOdds, strikesAt } = isTrader(ship) ? TRADER : doctrine;
  const hopeless = odds(friends, enemies, hullLeft) < hopelessOdds || (!armed && friends.length === 1);
  const faster = hunters.every((enemy) => steadySpeed(ship) > steadySpeed(enemy));
  const beaten = hopeless && ship.hull <= strikesAt * maxHull(ship);
  if (beaten && !faster && hunters.some((enemy) => isUnderGuns(ship, enemy))) return "yield";
  if (!armed) return "run";

  const shy = isTrader(ship) && !hunters.every(isTrader) && odds([ship], hunters, hullLeft) < TRADER.fightsAt;
  if (faster) return hopeless || shy ? "run" : "fight";
  // A ship that was worn down in a fair fight gains nothing by showing her stern to one as fast.
  const outclassed = hopeless && odds(friends, enemies, maxHull) < hopelessOdds;
  return (outclassed || shy) && battle.round <= LONG_CHASE ? "run" : "fight";
}
