// The helm weighs thousands of pairs of poses, but the odds of a volley differ only by arc and range
// increment. The engine is asked once for each of those, and its answers are kept.
import {
  ahead,
  ARCS,
  armorClass,
  batterySection,
  distance,
  FACINGS,
  hasCrew,
  inArc,
  levelsOf,
  nothingSpent,
  OPEN_SEA,
  rangeSteps,
  shareLeft,
  stateOf,
  type Battery,
  type BatteryState,
  type Battle,
  type Design,
  type Effect,
  type Hex,
  type Pose,
  type Ship,
  type Spot,
} from "../../engine";
import { sumOf } from "../suggestion";
import { gunnersShot, planSalvos } from "./plan";
import { hullOf } from "./shots";

/** The ship-scale damage to expect in a round, from one place to another, over open water. */
export type Firepower = (from: Pose & Spot, to: Spot) => number;

/** Below this share of its hit points a battery fires at a disadvantage. */
const BATTERED = 0.25;

/** What is spent on one roll is likely to be gone before the guns fire. */
const lastsOnGuns = ({ on, until }: Effect) => until !== "used" && on !== "speed" && on !== "ac";

/** A battery's hit points matter only as they destroy it or spoil its aim. */
function batteryAtRest(ship: Ship, battery: Battery, thisTurn: boolean): BatteryState {
  const { id, loose, hp, fired } = stateOf(ship, battery);
  const asGood = shareLeft(ship, batterySection(battery)) < BATTERED ? Math.min(1, hp) : battery.hp;
  return {
    id,
    loose,
    hp: asGood,
    fired: thisTurn ? fired : 0,
    mannedBy: null,
    loading: 0,
    discharged: false,
    heated: 0,
  };
}

const SHIPSHAPE = {
  ...{ fires: [], leaks: [], floodStage: 0, trim: "trimmed", furled: false, rowers: null, rowed: false },
  ...{ turnedIn: null, mooring: null, grapples: [], groups: [] },
  ...{ level: 0, seenIn: null, legendaryLeft: 0 },
} satisfies Partial<Ship>;

/** Her guns as they will be at the start of a turn, or as this one has left them, with all that can't alter a shot made alike. */
const reloaded = (ship: Ship, thisTurn: boolean): Ship => ({
  ...ship,
  ...SHIPSHAPE,
  ...{ id: "shooter", name: "", side: "shooter", at: [0, 0], facing: "N", way: 0, run: 0 },
  ...{ hull: 1, materials: null, dice: [], motivated: [], spent: nothingSpent() },
  sections: ship.sections && { sails: 0, helm: 0 },
  crew: { ...ship.crew, aboard: hasCrew(ship) ? ship.crew.aboard : 0 },
  batteries: ship.design.batteries.map((battery) => batteryAtRest(ship, battery, thisTurn)),
  characters: ship.characters
    .filter(({ gun }) => gun !== null)
    .map((gunner) => ({ ...gunner, acted: false, actions: [] })),
  effects: ship.effects
    .filter(lastsOnGuns)
    .map((effect) => ({ ...effect, until: { at: "roundEnd", round: 0 } })),
});

/** Sound and under way: overkill is left in, so that a ship which is nearly beaten stays worth turning for. */
const asMark = (ship: Ship): Ship => ({
  ...ship,
  ...{ id: "mark", side: "mark", hull: ship.design.hull, way: 1, mooring: null, grapples: [] },
});

function damageFrom(whole: Battle, ship: Ship, target: Ship): number {
  const battle = { ...whole, terrain: OPEN_SEA, ships: [ship, target] };
  const gunnery = { battle, ship, marks: () => [hullOf(target)] };
  const gunners = ship.characters.flatMap((gunner) => gunnersShot(gunnery, gunner) ?? []);
  return sumOf([...planSalvos(gunnery), ...gunners], ({ damage }) => damage);
}

/** Damage, by range band, depth and set of arcs. */
type RangeTable = Map<number, number>;

const tables = new WeakMap<Design, WeakMap<Design, Map<string, RangeTable>>>();
/** For one pair of designs, so that memory stays flat over any number of battles. */
const MOST_TABLES = 500;

function tableFor(battle: Battle, { design, ...shooter }: Ship, target: Ship): RangeTable {
  const byTarget = tables.get(design) ?? new WeakMap<Design, Map<string, RangeTable>>();
  const byState = byTarget.get(target.design) ?? new Map<string, RangeTable>();
  const state = JSON.stringify([{ ...battle.rules, tables: null }, shooter, armorClass(battle, target)]);
  const table = byState.get(state) ?? new Map<number, number>();
  if (byState.size > MOST_TABLES) byState.clear();
  tables.set(design, byTarget.set(target.design, byState.set(state, table)));
  return table;
}

const ARC_SETS = 2 ** ARCS.length;

const arcsHolding = (from: Pose, to: Hex) =>
  ARCS.reduce((bits, arc) => bits * 2 + Number(inArc(from, to, arc)), 0);

/** `arcsHolding` for every facing and every offset up to this far, filled in as it is asked for. */
const REACH = 40;
const SPAN = 2 * REACH + 1;
const arcSets = new Uint8Array(FACINGS.length * SPAN * SPAN);

function arcSetOf(from: Pose & Spot, { at: to, level }: Spot, hexes: number): number {
  if (hexes === 0 && level !== from.level) return ARC_SETS - 1;
  if (hexes > REACH) return arcsHolding(from, to);
  const q = to[0] - from.at[0] + REACH;
  const r = to[1] - from.at[1] + REACH;
  return (arcSets[(FACINGS.indexOf(from.facing) * SPAN + q) * SPAN + r] ||= arcsHolding(from, to));
}

export function firepowerOf(battle: Battle, ship: Ship, target: Ship, thisTurn = false): Firepower {
  const shooter = reloaded(ship, thisTurn);
  const table = tableFor(battle, shooter, target);
  const bands: number[] = [];
  return (from, to) => {
    const hexes = distance(from.at, to.at);
    const range = hexes + Math.abs(from.level - to.level);
    const band = (bands[range] ??= sumOf(ship.design.batteries, (battery) => rangeSteps(battery, range)));
    const underWater = Math.min(from.level, to.level) < 0;
    const key = (band * 2 + Number(underWater)) * ARC_SETS + arcSetOf(from, to, hexes);
    let damage = table.get(key);
    if (damage === undefined) {
      const posed = { ...shooter, at: from.at, facing: from.facing, level: from.level };
      damage = damageFrom(battle, posed, { ...asMark(target), at: to.at, level: to.level });
      table.set(key, damage);
    }
    return damage;
  };
}

/** False if she has no gun, or none that can reach the target's level and get through her threshold. */
export function canHurt(battle: Battle, ship: Ship, target: Ship): boolean {
  const firepower = firepowerOf(battle, ship, target);
  const [lowest, highest] = levelsOf(ship.design);
  const nearest = Math.max(lowest, Math.min(highest, target.level));
  const from = { at: ship.at, facing: ship.facing, level: nearest };
  const hexes = nearest === target.level ? FACINGS.map((facing) => ahead(ship.at, facing)) : [ship.at];
  return hexes.some((at) => firepower(from, { at, level: target.level }) > 0);
}
