// Rough measures of a ship, for sizing up a fight. The odds of any real shot come from the engine.
import {
  ARCS,
  arcsOfMount,
  average,
  crewRating,
  distance,
  gunnersOf,
  npcGuns,
  rescale,
  type Battery,
  type Ship,
} from "../engine";
import { bestBy, sumOf } from "./suggestion";

/** A ship's own points at ship scale, unrounded, so that ships and creatures can be compared. */
export const atShipScale = (ship: Ship, points: number): number =>
  points / rescale(1, "ship", ship.design.scale);

export const weightOfGun = (ship: Ship, { damage, attack }: Battery): number =>
  atShipScale(
    ship,
    Math.max(1, average(damage.dice) + damage.bonus + (attack === undefined ? crewRating(ship) : 0)),
  );

export const weightOfBattery = (ship: Ship, battery: Battery): number =>
  (npcGuns(ship, battery) + gunnersOf(ship, battery).length) * weightOfGun(ship, battery);

/** What her heaviest arc throws in a round if every gun hits. */
export const weightOfMetal = (ship: Ship): number =>
  Math.max(
    ...ARCS.map((arc) =>
      sumOf(ship.design.batteries, (battery) =>
        arcsOfMount(battery.mount).includes(arc) ? weightOfBattery(ship, battery) : 0,
      ),
    ),
  );

/** The range increment of her heaviest battery. */
export const fightingRange = (ship: Ship): number =>
  bestBy(ship.design.batteries, (battery) => weightOfBattery(ship, battery))?.range ?? 0;

/** Guns times hull, since a force that lasts twice as long also fires twice as often. */
export const strengthOf = (ships: readonly Ship[], hullOf: (ship: Ship) => number): number =>
  sumOf(ships, weightOfMetal) * sumOf(ships, (ship) => atShipScale(ship, hullOf(ship)));

/** Even an unarmed prize is worth a shot. */
const PRIZE_WEIGHT = 3;

/** The gunfire silenced by each point of damage to her: the hurt and the dangerous come first. */
export const priorityOf = (target: Ship): number =>
  (weightOfMetal(target) + PRIZE_WEIGHT) / atShipScale(target, Math.max(1, target.hull));

export const nearestFirst = (ship: Ship, others: readonly Ship[]): Ship[] =>
  others.toSorted((a, b) => distance(ship.at, a.at) - distance(ship.at, b.at));
