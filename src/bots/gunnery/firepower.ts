// The helm weighs thousands of pairs of poses, but the odds of a volley differ only by arc and range
// increment. The engine is asked once for each of those, and its answers are kept.
import {
  ahead,
  ARCS,
  armorClass,
  batteryShareLeft,
  FACINGS,
  hasCrew,
  inArc,
  levelsOf,
  Memo,
  nothingSpent,
  OPEN_SEA,
  rangeSteps,
  stateOf,
  thresholdOf,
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
import { weightOfMetal } from "../strength";
import { sumOf } from "../suggestion";
import { gunnersShot, planSalvos } from "./plan";
import { hullOf } from "./shots";

/** A pose at a level, with the plain numbers that the tables are looked up by. */
export interface Stand extends Pose, Spot {
  q: number;
  r: number;
  face: number;
}

export const standOf = ({ at, facing }: Pose, level: number): Stand => ({
  at,
  facing,
  level,
  q: at[0],
  r: at[1],
  face: FACINGS.indexOf(facing),
});

/** The ship-scale damage to expect in a round, from one place to another, over open water. */
export type Firepower = (from: Stand, to: Stand) => number;

/** Below this share of its hit points a battery fires at a disadvantage. */
const BATTERED = 0.25;

/** What is spent on one roll is likely to be gone before the guns fire. */
const lastsOnGuns = ({ on, until }: Effect) => until !== "used" && on !== "speed" && on !== "ac";

/** A battery's hit points matter only as they destroy it or spoil its aim. */
function batteryAtRest(ship: Ship, battery: Battery, thisTurn: boolean): BatteryState {
  const { id, loose, hp, fired } = stateOf(ship, battery);
  const asGood = batteryShareLeft(ship, battery) < BATTERED ? Math.min(1, hp) : battery.hp;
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

const gunnersIn = ({ characters }: Ship) =>
  characters.filter(({ gun }) => gun !== null).map((gunner) => ({ ...gunner, acted: false, actions: [] }));

/** Her guns as they will be at the start of a turn, or as this one has left them, with all that can't alter a shot made alike. */
const reloaded = (ship: Ship, thisTurn: boolean): Ship => ({
  ...ship,
  ...SHIPSHAPE,
  ...{ id: "shooter", name: "", side: "shooter", at: [0, 0], facing: "N", way: 0, run: 0 },
  ...{ hull: 1, materials: null, dice: [], motivated: [], spent: nothingSpent() },
  sections: ship.sections && { sails: 0, helm: 0 },
  crew: { ...ship.crew, aboard: hasCrew(ship) ? ship.crew.aboard : 0 },
  batteries: ship.design.batteries.map((battery) => batteryAtRest(ship, battery, thisTurn)),
  characters: gunnersIn(ship),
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
type RangeTable = (number | undefined)[];

const tables = new WeakMap<Design, WeakMap<Design, Memo<RangeTable>>>();
/** For one pair of designs. */
const MOST_TABLES = 500;

/** All that `reloaded` leaves of her, and of the rules, that can differ between two ships of one design. */
function stateOfGuns({ rules }: Battle, ship: Ship, thisTurn: boolean): string {
  let state = [
    rules.officers,
    rules.batteryRolls,
    rules.batteryCap,
    rules.broadsideBonus,
    ship.crew.rating,
    hasCrew(ship),
  ].join();
  for (const battery of ship.design.batteries) {
    const { loose, hp, fired } = batteryAtRest(ship, battery, thisTurn);
    state += ` ${loose} ${hp} ${fired}`;
  }
  const gunners = gunnersIn(ship);
  const effects = ship.effects.filter(lastsOnGuns).map(({ on, who, edge, bonus }) => [on, who, edge, bonus]);
  const troubles = ship.exhaustion + ship.conditions.length + ship.failures.length;
  return troubles + gunners.length + effects.length === 0
    ? state
    : state + JSON.stringify([ship.exhaustion, ship.conditions, ship.failures, effects, gunners]);
}

function tableFor(battle: Battle, ship: Ship, target: Ship, thisTurn: boolean): RangeTable {
  const byTarget = tables.get(ship.design) ?? new WeakMap<Design, Memo<RangeTable>>();
  const byState = byTarget.get(target.design) ?? new Memo<RangeTable>(MOST_TABLES);
  tables.set(ship.design, byTarget.set(target.design, byState));
  return byState.get(`${armorClass(battle, target)} ${stateOfGuns(battle, ship, thisTurn)}`, () => []);
}

const ARC_SETS = 2 ** ARCS.length;

const arcsHolding = (from: Pose, to: Hex) =>
  ARCS.reduce((bits, arc) => bits * 2 + Number(inArc(from, to, arc)), 0);

/** `arcsHolding` for every facing and every offset up to this far, filled in as it is asked for. */
const REACH = 40;
const SPAN = 2 * REACH + 1;
const arcSets = new Uint8Array(FACINGS.length * SPAN * SPAN);

function arcSetOf(from: Stand, to: Stand, hexes: number): number {
  if (hexes === 0) return to.level === from.level ? 0 : ARC_SETS - 1;
  if (hexes > REACH) return arcsHolding(from, to.at);
  const offset = (from.face * SPAN + to.q - from.q + REACH) * SPAN + to.r - from.r + REACH;
  return (arcSets[offset] ||= arcsHolding(from, to.at));
}

export function firepowerOf(battle: Battle, ship: Ship, target: Ship, thisTurn = false): Firepower {
  const table = tableFor(battle, ship, target, thisTurn);
  const bands: number[] = [];
  const bandAt = (range: number) => sumOf(ship.design.batteries, (battery) => rangeSteps(battery, range));
  const ask = ({ at, facing, level }: Stand, to: Stand) =>
    damageFrom(
      battle,
      { ...reloaded(ship, thisTurn), at, facing, level },
      { ...asMark(target), at: to.at, level: to.level },
    );
  return (from, to) => {
    const q = to.q - from.q;
    const r = to.r - from.r;
    const hexes = (Math.abs(q) + Math.abs(r) + Math.abs(q + r)) >> 1;
    const range = hexes + Math.abs(from.level - to.level);
    const band = (bands[range] ??= bandAt(range));
    const underWater = from.level < 0 || to.level < 0 ? 1 : 0;
    return (table[(band * 2 + underWater) * ARC_SETS + arcSetOf(from, to, hexes)] ??= ask(from, to));
  };
}

/** False if she has no gun, or none that can reach the target's level and get through her threshold. */
export function canHurt(battle: Battle, ship: Ship, target: Ship): boolean {
  const unprotected = thresholdOf(target.design) === 0 && ship.design.scale === "ship";
  if (unprotected && ship.level === 0 && target.level === 0 && ship.characters.length === 0)
    return weightOfMetal(ship) > 0;
  const firepower = firepowerOf(battle, ship, target);
  const [lowest, highest] = levelsOf(ship.design);
  const nearest = Math.max(lowest, Math.min(highest, target.level));
  const from = standOf(ship, nearest);
  const hexes = nearest === target.level ? FACINGS.map((facing) => ahead(ship.at, facing)) : [ship.at];
  return hexes.some((at) => firepower(from, standOf({ at, facing: target.facing }, target.level)) > 0);
}
