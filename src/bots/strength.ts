// Rough measures of a ship, for sizing up a fight. The odds of any real shot come from the engine.
import {
  average,
  covers,
  crewRating,
  namedGuns,
  npcGuns,
  oarSpeedOf,
  rangeBetween,
  rescale,
  speedOf,
  windAt,
  withoutImprovedTrim,
  type Battery,
  type Battle,
  type Ship,
  type Trim,
} from "../engine";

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

export interface Measure {
  /** What her heaviest arc throws in a round if every gun hits. */
  metal: number;
  /** The range increment of her heaviest battery. */
  range: number;
  /** With her sails set and drawing, with her oars manned, and the better of the two. */
  sail: number;
  oars: number;
  speed: number;
}

function measured(battle: Battle, ship: Ship): Measure {
  const rating = crewRating(ship);
  const arcs = { bow: 0, port: 0, starboard: 0, stern: 0 };
  let heaviest = -1;
  let range = 0;
  for (const battery of ship.design.batteries) {
    const weight = gunsWorked(ship, battery) * throwOf(battery, rating);
    if (covers(battery.mount, "bow")) arcs.bow += weight;
    if (covers(battery.mount, "port")) arcs.port += weight;
    if (covers(battery.mount, "starboard")) arcs.starboard += weight;
    if (covers(battery.mount, "stern")) arcs.stern += weight;
    if (weight > heaviest) range = battery.range;
    heaviest = Math.max(heaviest, weight);
  }
  const metal = atShipScale(ship, Math.max(arcs.bow, arcs.port, arcs.starboard, arcs.stern));
  const sail = sailingSpeed(battle, ship);
  const oars = oarSpeedOf(battle, ship, ship.groups.length > 0 ? "strong" : null);
  return { metal, range, sail, oars, speed: Math.max(sail, oars) };
}

/** A battle, with each ship measured the first time that she is asked about. */
export interface Survey {
  battle: Battle;
  measureOf: (ship: Ship) => Measure;
}

export function surveyOf(battle: Battle): Survey {
  const ships: Ship[] = [];
  const measures: Measure[] = [];
  function measureOf(ship: Ship): Measure {
    for (let index = 0; index < ships.length; index++)
      if (ships[index] === ship) return measures[index] as Measure;
    const measure = measured(battle, ship);
    ships.push(ship);
    measures.push(measure);
    return measure;
  }
  return { battle, measureOf };
}

export const canFireUnderWater = (ship: Ship): boolean =>
  ship.design.batteries.some((battery) => battery.underwater && weightOfBattery(ship, battery) > 0);

/** With her sails set and drawing. Trim and heading come and go, and shouldn't change a bot's mind each round. */
export const sailingSpeed = (battle: Battle, ship: Ship): number =>
  speedOf(battle, ship, {
    facing: windAt(battle, ship.level).from,
    trim: "trimmed",
    furled: false,
    effects: withoutImprovedTrim(ship.effects),
  });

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

/** The gunfire that sinking her would silence. */
export const threatOf = ({ measureOf }: Survey, target: Ship): number =>
  measureOf(target).metal + (isFireShip(target) ? UNARMED_WEIGHT.fireShip : UNARMED_WEIGHT.prize);

/** The same for each point of damage to her: the hurt and the dangerous come first. */
export const priorityOf = (target: Ship, threat: number): number =>
  threat / atShipScale(target, Math.max(1, target.hull));

export const nearestFirst = (ship: Ship, others: Ship[]): Ship[] =>
  others.length < 2 ? others : others.sort((a, b) => rangeBetween(ship, a) - rangeBetween(ship, b));
