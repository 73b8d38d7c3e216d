import {
  ahead,
  ARCS,
  distance,
  FACINGS,
  inArc,
  OPEN_SEA,
  rangeSteps,
  type Battle,
  type Hex,
  type Pose,
  type Ship,
} from "../../engine";
import { sumOf } from "../suggestion";
import { gunnersShot, planSalvos } from "./plan";

/** The ship-scale damage to expect in a round, from a pose to a hex, over open water. */
export type Firepower = (from: Pose, to: Hex) => number;

/** As she will be at the start of a turn, without what will be spent on some earlier roll. */
const reloaded = (ship: Ship): Ship => ({
  ...ship,
  batteries: ship.batteries.map((battery) => ({ ...battery, fired: 0 })),
  characters: ship.characters
    .filter(({ gun }) => gun !== null)
    .map((gunner) => ({ ...gunner, acted: false, actions: [] })),
  effects: ship.effects.filter(({ until }) => until !== "used"),
  motivated: [],
});

function damageFrom(battle: Battle, shooter: Ship, target: Ship): number {
  const duel = { ...battle, terrain: OPEN_SEA, ships: [shooter, target] };
  const gunners = shooter.characters.flatMap((gunner) => gunnersShot(duel, shooter, gunner) ?? []);
  return sumOf([...planSalvos(duel, shooter), ...gunners], ({ damage }) => damage);
}

const arcsHolding = (from: Pose, to: Hex) =>
  ARCS.reduce((bits, arc) => bits * 2 + Number(inArc(from, to, arc)), 0);

const ARC_SETS = 2 ** ARCS.length;

/**
 * The helm weighs thousands of pairs of poses, but the odds differ only by arc and range increment, so
 * the engine is asked once for each of those.
 */
export function firepowerOf(battle: Battle, ship: Ship, target: Ship): Firepower {
  const shooter = reloaded(ship);
  // Overkill is left in, so that a ship which is nearly beaten stays worth turning for.
  const mark = { ...target, hull: target.design.hull, way: Math.max(1, target.way) };
  const known = new Map<number, number>();
  return (from, to) => {
    const hexes = distance(from.at, to);
    const band = sumOf(ship.design.batteries, (battery) => rangeSteps(battery, hexes));
    const key = band * ARC_SETS + arcsHolding(from, to);
    let damage = known.get(key);
    if (damage === undefined) {
      damage = damageFrom(battle, { ...shooter, at: from.at, facing: from.facing }, { ...mark, at: to });
      known.set(key, damage);
    }
    return damage;
  };
}

/** False if she has no gun, or none that can get through the target's threshold. */
export function canHurt(battle: Battle, ship: Ship, target: Ship): boolean {
  const firepower = firepowerOf(battle, ship, target);
  return FACINGS.some((facing) => firepower(ship, ahead(ship.at, facing)) > 0);
}
