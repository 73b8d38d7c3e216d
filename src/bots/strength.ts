// Rough measures of a ship, for sizing up a fight. The odds of any real shot come from the engine.
import { average, covers, crewRating, namedGuns, npcGuns, oarSpeedOf, rangeBetween, rescale, speedOf, windAt, withoutImprovedTrim, type Battery, type Battle, type Ship, type Trim } from "../engine";
import { bestBy } from "./suggestion";

/** A ship's own points at ship scale, unrounded, so that ships and creatures can be compared. */
export const atShipScale = (ship: Ship, points: number): number =>
  points / rescale(1, "ship", ship.design.scale);

const throwOf = ({ damage, attack }: Battery, rating: number) =>
  Math.max(1, average(damage.dice) + damage.bonus + (attack === undefined ? rating : 0));

export const weightOfGun = (ship: Ship, battery: Battery): number =>
  atShipScale(ship, throwOf(battery, crewRating(ship)));

const gunsWorked = (ship: Ship, battery: Battery) => npcGuns(ship, battery) + namedGuns(ship, battery);

export const weightOfBattery = (ship: Ship, battery: Battery): number =>
  gunsWorked(ship, battery) * weightOfGun(ship, battery);

/** What her heaviest arc throws in a round if every gun hits. */
export function weightOfMetal(ship: Ship): number {
  const rating = crewRating(ship);
  let bow = 0;
  let port = 0;
  let starboard = 0;
  let stern = 0;
  for (const battery of ship.design.batteries) {
    const weight = gunsWorked(ship, battery) * throwOf(battery, rating);
    if (covers(battery.mount, "bow")) bow += weight;
    if (covers(battery.mount, "port")) port += weight;
    if (covers(battery.mount, "starboard")) starboard += weight;
    if (covers(battery.mount, "stern")) stern += weight;
  }
  return atShipScale(ship, Math.max(bow, port, starboard, stern));
}

export const canFireUnderWater = (ship: Ship): boolean =>
  ship.design.batteries.some((battery) => battery.underwater && weightOfBattery(ship, battery) > 0);

/** The range increment of her heaviest battery. */
export const fightingRange = (ship: Ship): number =>
  bestBy(ship.design.batteries, (battery) => weightOfBattery(ship, battery))?.range ?? 0;

/** With her sails set and drawing. Trim and heading come and go, and shouldn't change a bot's mind each round. */
export const sailingSpeed = (battle: Battle, ship: Ship): number =>
  speedOf(battle, ship, {
    facing: windAt(battle, ship.level).from,
    trim: "trimmed",
    furled: false,
    effects: withoutImprovedTrim(ship.effects),
  });

export const rowingSpeed = (battle: Battle, ship: Ship): number =>
  oarSpeedOf(battle, ship, ship.groups.length > 0 ? "strong" : null);

export const steadySpeed = (battle: Battle, ship: Ship): number =>
  Math.max(sailingSpeed(battle, ship), rowingSpeed(battle, ship));

/** As a share of what she makes in trim. */
export function speedLostTo(battle: Battle, ship: Ship, trim: Trim): number {
  const { facing, furled, effects } = ship;
  const best = speedOf(battle, ship, { facing, trim: "trimmed", furled, effects });
  return best > 0 ? 1 - speedOf(battle, ship, { facing, trim, furled, effects }) / best : 0;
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

export const nearestFirst = (ship: Ship, others: Ship[]): Ship[] =>
  others.length < 2 ? others : others.sort((a, b) => rangeBetween(ship, a) - rangeBetween(ship, b));
