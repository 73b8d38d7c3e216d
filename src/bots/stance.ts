import { enemiesOf, findShip, hasCrew, isActive, isCreature, isSubmerged, maxHull, rangeBetween, supposed, type Battle, type Ship } from "../engine";
import { wouldBoard } from "./boarding";
import { VETERAN, type Doctrine } from "./doctrine";
import { canHurt } from "./gunnery/firepower";
import { areaFor, mustSurvive } from "./objectives";
import { atShipScale, canFireUnderWater, fightingRange, isFireShip, steadySpeed, weightOfMetal } from "./strength";

/** `yield` is for a ship that is beaten and can't get away. */
type GunStance = "fight" | "run" | "yield";

/**
 * A boarder, a fire ship and a ship's boat each want to lie alongside one other ship: the `goal`. To `press` is to make
 * for the area of an objective.
 */
export type Intent =
  { stance: GunStance | "press"; goal?: undefined } | { stance: "board" | "burn" | "rejoin"; goal: Ship };

export const isFleeing = ({ stance }: Pick<Intent, "stance">): boolean =>
  stance === "run" || stance === "yield";

/** A trader fights only with the odds well on her side, and gives up sooner than a warship. */
const TRADER = { metalPerHull: 0.12, fightsAt: 2, hopelessOdds: 0.5, strikesAt: 0.5 };

/** A ship that hasn't shaken off her pursuers by this round turns at bay, so that every chase ends. */
export const LONG_CHASE = 12;

/** What some ships throw in a round, and their hulls as they are and as they were built, at ship scale. */
interface Force {
  ships: number;
  metal: number;
  hull: number;
  built: number;
}

function forceOf(ships: readonly Ship[]): Force {
  const force = { ships: ships.length, metal: 0, hull: 0, built: 0 };
  for (const ship of ships) {
    force.metal += weightOfMetal(ship);
    force.hull += atShipScale(ship, ship.hull);
    force.built += atShipScale(ship, maxHull(ship));
  }
  return force;
}

/** Guns times hull, since a force that lasts twice as long also fires twice as often. */
const odds = (ours: Force, theirs: Force) => (ours.metal * ours.hull) / (theirs.metal * theirs.hull);
const oddsAsBuilt = (ours: Force, theirs: Force) => (ours.metal * ours.built) / (theirs.metal * theirs.built);

const isTrader = (ship: Ship) =>
  weightOfMetal(ship) < TRADER.metalPerHull * atShipScale(ship, ship.design.hull);

const isUnderGuns = (ship: Ship, enemy: Ship) => rangeBetween(ship, enemy) <= fightingRange(enemy);

/** A submersible with no weapon for under water has to come up to fight, and is worth waiting for a while. */
const whenFighting = ({ round }: Battle, enemy: Ship): Ship =>
  isSubmerged(enemy) && !canFireUnderWater(enemy) && round <= LONG_CHASE ? supposed(enemy, { level: 0 }) : enemy;

function stanceOf(battle: Battle, ship: Ship, near: readonly Ship[], doctrine: Doctrine): GunStance {
  const hunters = near.filter((enemy) => weightOfMetal(enemy) > 0);
  const armed = near.some((enemy) => canHurt(battle, ship, whenFighting(battle, enemy)));
  const helpless = !armed && (!hasCrew(ship) || steadySpeed(battle, ship) === 0);
  if (helpless && near.length > 0 && !isCreature(ship)) return "yield";
  if (hunters.length === 0) return armed || near.length === 0 ? "fight" : "run";

  const friends = forceOf(battle.ships.filter((other) => other.side === ship.side && isActive(other)));
  const enemies = forceOf(enemiesOf(battle, ship));
  const trader = isTrader(ship);
  const { hopelessOdds, strikesAt } = trader ? TRADER : doctrine;
  const hopeless = odds(friends, enemies) < hopelessOdds || (!armed && friends.ships === 1);
  const shy = trader && !hunters.every(isTrader) && odds(forceOf([ship]), forceOf(hunters)) < TRADER.fightsAt;
  if (armed && !hopeless && !shy) return "fight";

  const faster = hunters.every((enemy) => steadySpeed(battle, ship) > steadySpeed(battle, enemy));
  const beaten = hopeless && ship.hull <= strikesAt * maxHull(ship);
  if (beaten && !faster && hunters.some((enemy) => isUnderGuns(ship, enemy))) return "yield";
  if (!armed || faster) return "run";
  // A ship that was worn down in a fair fight gains nothing by showing her stern to one as fast.
  const outclassed = hopeless && oddsAsBuilt(friends, enemies) < hopelessOdds;
  return (outclassed || shy) && battle.round <= LONG_CHASE ? "run" : "fight";
}

/** `near` is the enemies that she steers by, nearest first. */
export function intentOf(battle: Battle, ship: Ship, near: readonly Ship[], doctrine: Doctrine): Intent {
  const mother = ship.boatOf === null ? undefined : findShip(battle, ship.boatOf);
  if (mother) return isActive(mother) ? { stance: "rejoin", goal: mother } : { stance: "yield" };
  const lashed = ship.grapples.length > 0 ? near.find(({ id }) => ship.grapples.includes(id)) : undefined;
  const closest = lashed ?? near[0];
  if (closest && isFireShip(ship) && !isCreature(closest) && closest.level === ship.level)
    return { stance: "burn", goal: closest };
  const stance = stanceOf(battle, ship, near, doctrine);
  if (battle.objectives.length > 0 && ship.grapples.length === 0 && steadySpeed(battle, ship) > 0) {
    if (areaFor(battle, ship)) return { stance: "press" };
    if (mustSurvive(battle, ship) && closest && doctrine.hopelessOdds > 0) return { stance: "run" };
  }
  if (doctrine.runs && closest && battle.round <= LONG_CHASE)
    return { stance: stance === "yield" ? stance : "run" };

  // A trader's people defend themselves, but go looking for no deck fight.
  const willing = stance === "fight" || ship.grapples.length > 0 || (stance === "run" && !isTrader(ship));
  return closest && willing && wouldBoard(battle, ship, closest, doctrine)
    ? { stance: "board", goal: closest }
    : { stance };
}

/** A veteran in her place would make for the other, to board or to burn. The cheap tests come first. */
export const wouldGrapple = (battle: Battle, ship: Ship, other: Ship): boolean =>
  (isFireShip(ship) || wouldBoard(battle, ship, other, VETERAN)) && intentOf(battle, ship, [other], VETERAN).goal === other;
