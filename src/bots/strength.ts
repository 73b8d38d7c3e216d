// Rough measures of a ship, for sizing up a fight. The odds of any real shot come from the engine.
import {
  arcsOfMount,
  average,
  crewRating,
  gunnersOf,
  npcGuns,
  oarSpeedOf,
  rangeBetween,
  rescale,
  speedOf,
  twinOf,
  windAt,
  type Battery,
  type Battle,
  type Ship,
  type Trim,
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
export function weightOfMetal(ship: Ship): number {
  let bow = 0;
  let port = 0;
  let starboard = 0;
  let stern = 0;
  for (const battery of ship.design.batteries) {
    const weight = weightOfBattery(ship, battery);
    for (const arc of arcsOfMount(battery.mount)) {
      if (arc === "port") port += weight;
      else if (arc === "starboard") starboard += weight;
      else if (arc === "bow") bow += weight;
      else stern += weight;
    }
  }
  return Math.max(bow, port, starboard, stern);
}

export const canFireUnderWater = (ship: Ship): boolean =>
  ship.design.batteries.some((battery) => battery.underwater && weightOfBattery(ship, battery) > 0);

/** The range increment of her heaviest battery. */
export const fightingRange = (ship: Ship): number =>
  bestBy(ship.design.batteries, (battery) => weightOfBattery(ship, battery))?.range ?? 0;

/** Guns times hull, since a force that lasts twice as long also fires twice as often. */
export const strengthOf = (ships: readonly Ship[], hullOf: (ship: Ship) => number): number =>
  sumOf(ships, weightOfMetal) * sumOf(ships, (ship) => atShipScale(ship, hullOf(ship)));

/** With her sails set and drawing. Trim and heading come and go, and shouldn't change a bot's mind each round. */
export function sailingSpeed(battle: Battle, ship: Ship): number {
  const steady = twinOf(ship);
  steady.facing = windAt(battle, ship.level).from;
  steady.trim = "trimmed";
  steady.furled = false;
  steady.effects = ship.effects.filter(({ source }) => source !== "improveTrim");
  return speedOf(battle, steady);
}

export const rowingSpeed = (battle: Battle, ship: Ship): number =>
  ship.design.oars === 0
    ? 0
    : oarSpeedOf(battle, { ...ship, rowers: ship.groups.length > 0 ? "strong" : null });

export const steadySpeed = (battle: Battle, ship: Ship): number =>
  Math.max(sailingSpeed(battle, ship), rowingSpeed(battle, ship));

/** As a share of what she makes in trim. */
export function speedLostTo(battle: Battle, ship: Ship, trim: Trim): number {
  const speedIn = (state: Trim) => speedOf(battle, Object.assign(twinOf(ship), { trim: state }));
  const best = speedIn("trimmed");
  return best > 0 ? 1 - speedIn(trim) / best : 0;
}

export const isBurning = ({ fires }: Ship): boolean => fires.length > 0;

export const isFireShip = (ship: Ship): boolean =>
  isBurning(ship) && ship.design.batteries.length === 0 && ship.groups.length > 0;

/** Even an unarmed prize is worth a shot, and a fire ship is worth a broadside. */
const UNARMED_WEIGHT = { prize: 3, fireShip: 15 };

/** The gunfire silenced by each point of damage to her: the hurt and the dangerous come first. */
export const priorityOf = (target: Ship): number =>
  (weightOfMetal(target) + UNARMED_WEIGHT[isFireShip(target) ? "fireShip" : "prize"]) /
  atShipScale(target, Math.max(1, target.hull));

export const nearestFirst = (ship: Ship, others: readonly Ship[]): Ship[] =>
  others.toSorted((a, b) => rangeBetween(ship, a) - rangeBetween(ship, b));
