// The helm weighs thousands of pairs of poses, but the odds of a volley differ only by arc and range
// increment. The engine is asked once for each of those, and its answers are kept.
import { ahead, armorClass, batteryShareLeft, CONDITIONS, crewRating, FACINGS, hasCrew, isProficient, levelsOf, Memo, nothingSpent, OPEN_SEA, ORIGIN, stateOf, supposed, thresholdOf, turned, twinOf, withShips, type Battery, type BatteryState, type Battle, type Effect, type Hex, type Ship } from "../../engine";
import { weightOfMetal } from "../strength";
import { sumOf } from "../suggestion";
import { gunnersShot, planSalvos } from "./plan";
import { hullOf } from "./shots";
import { arcSetOf, ARC_SETS, armamentOf } from "./sightings";

/** Below this share of its hit points a battery fires at a disadvantage. */
const BATTERED = 0.25;

/** What is spent on one roll is likely to be gone before the guns fire, and a speech ends as their turn begins. */
const lastsOnGuns = ({ phase }: Battle, { on, until }: Effect) =>
  until !== "used" && on !== "speed" && on !== "ac" && !(phase === "helm" && until !== "moved" && until.at === "actionTurn");

/** A battery's hit points matter only as they destroy it or spoil its aim. */
const hpThatCounts = (ship: Ship, battery: Battery) =>
  batteryShareLeft(ship, battery) < BATTERED ? Math.min(1, stateOf(ship, battery).hp) : battery.hp;

function batteryAtRest(ship: Ship, battery: Battery, thisTurn: boolean): BatteryState {
  const { id, loose, fired } = stateOf(ship, battery);
  const hp = hpThatCounts(ship, battery);
  return { id, hp, loose, fired: thisTurn ? fired : 0, mannedBy: null, loading: 0, discharged: false, heated: 0 };
}

const gunnersIn = ({ characters }: Ship) =>
  characters.filter(({ gun }) => gun !== null).map((gunner) => ({ ...gunner, acted: false, actions: [] }));

/** Her guns as they will be at the start of a turn, or as this one has left them, with all that can't alter a shot made alike. */
function reloaded(battle: Battle, ship: Ship, thisTurn: boolean): Ship {
  const shooter = twinOf(ship);
  shooter.at = ORIGIN;
  shooter.crew.aboard = hasCrew(ship) ? ship.crew.aboard : 0;
  shooter.groups = [];
  shooter.motivated = [];
  shooter.spent = nothingSpent();
  shooter.batteries = ship.design.batteries.map((battery) => batteryAtRest(ship, battery, thisTurn));
  shooter.characters = gunnersIn(ship);
  shooter.effects = ship.effects.filter((effect) => lastsOnGuns(battle, effect));
  return shooter;
}

/** Sound and under way: overkill is left in, so that a ship which is nearly beaten stays worth turning for. */
const asMark = (ship: Ship, at: Hex): Ship =>
  supposed(ship, { at, hull: ship.design.hull, status: "active", way: 1, mooring: null, grapples: [] });

function damageFrom(whole: Battle, ship: Ship, target: Ship): number {
  const battle = withShips(whole, [ship, target]);
  battle.terrain = OPEN_SEA;
  const gunnery = { battle, ship, targets: [target], marks: () => [hullOf(target)] };
  const named = sumOf(ship.characters, (gunner) => gunnersShot(gunnery, gunner)?.damage ?? 0);
  return named + sumOf(planSalvos(gunnery), ({ damage }) => damage);
}

/** All that `reloaded` leaves of her, and of the rules, that can differ between two ships of one design. */
function stateOfGuns(battle: Battle, ship: Ship, thisTurn: boolean): string {
  const { officers, batteryRolls, batteryCap, broadsideBonus } = battle.rules;
  let flags = Number(officers) + 2 * Number(batteryRolls === "one") + 4 * Number(batteryCap) + 8 * Number(hasCrew(ship));
  for (const condition of ship.conditions) flags += 16 << CONDITIONS.indexOf(condition);
  let state = `${flags}${broadsideBonus}${crewRating(ship)}`;
  for (const battery of ship.design.batteries) {
    const { id, loose, fired } = stateOf(ship, battery);
    const hp = hpThatCounts(ship, battery);
    if (loose > 0 || hp < battery.hp || (thisTurn && fired > 0)) state += ` ${id} ${loose} ${hp} ${thisTurn ? fired : 0}`;
  }
  for (const effect of ship.effects)
    if (lastsOnGuns(battle, effect)) state += JSON.stringify([effect.on, effect.who, effect.edge, effect.bonus]);
  if (ship.exhaustion + ship.failures.length > 0) state += JSON.stringify([ship.exhaustion, ship.failures]);
  for (const gunner of ship.characters)
    if (gunner.gun !== null) {
      const { id, gun, life, place, abilities, proficiency } = gunner;
      state += JSON.stringify([id, gun, life, place, abilities.dex, proficiency, isProficient(gunner, "martialRanged")]);
    }
  return state;
}

const UNKNOWN = -1;
const tables = new Memo<Float32Array>(4000);

/** The ship-scale damage to expect in a round from one ship on another, over open water, with each at her own level. */
export class Firepower {
  private readonly bands: Uint16Array;
  /** By range band and set of arcs. */
  private readonly table: Float32Array;
  private readonly levels: number;

  constructor(
    private readonly battle: Battle,
    private readonly ship: Ship,
    private readonly target: Ship,
    private readonly thisTurn = false,
  ) {
    const { serial, bands } = armamentOf(ship.design);
    const shelter = Number(ship.level < 0 || target.level < 0) + 2 * Number(target.sections !== null);
    const mark = `${armamentOf(target.design).serial} ${armorClass(battle, target)} ${shelter}`;
    this.bands = bands;
    this.levels = Math.abs(ship.level - target.level);
    this.table = tables.get(`${serial} ${mark} ${stateOfGuns(battle, ship, thisTurn)}`, () =>
      new Float32Array(((bands.at(-1) ?? 0) + 1) * ARC_SETS).fill(UNKNOWN),
    );
  }

  /** While she is on this face, and the target lies at this offset from her. */
  at(face: number, q: number, r: number): number {
    const hexes = (Math.abs(q) + Math.abs(r) + Math.abs(q + r)) >> 1;
    const band = this.bands[hexes + this.levels];
    if (band === undefined) return 0;
    const arcs = hexes === 0 && this.levels > 0 ? ARC_SETS - 1 : arcSetOf(face, q, r, hexes);
    const known = this.table[band * ARC_SETS + arcs] ?? 0;
    if (known !== UNKNOWN) return known;
    return (this.table[band * ARC_SETS + arcs] = Math.fround(this.ask(face, [q, r])));
  }

  private ask(face: number, offset: Hex): number {
    const shooter = reloaded(this.battle, this.ship, this.thisTurn);
    shooter.facing = turned("N", face);
    return damageFrom(this.battle, shooter, asMark(this.target, offset));
  }
}

/** False if she has no gun, or none that can reach the target's level and get through her threshold. */
export function canHurt(battle: Battle, ship: Ship, target: Ship): boolean {
  const unprotected = thresholdOf(target.design) === 0 && ship.design.scale === "ship";
  if (unprotected && ship.level === 0 && target.level === 0 && ship.characters.length === 0)
    return weightOfMetal(ship) > 0;
  const [lowest, highest] = levelsOf(ship.design);
  const level = Math.max(lowest, Math.min(highest, target.level));
  const firepower = new Firepower(battle, level === ship.level ? ship : supposed(ship, { level }), target);
  if (level !== target.level) return firepower.at(0, 0, 0) > 0;
  return FACINGS.some((facing) => firepower.at(0, ...ahead(ORIGIN, facing)) > 0);
}
