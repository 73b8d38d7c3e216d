// The helm weighs thousands of pairs of poses, but the odds of a volley differ only by arc, by range increment and by
// which modifiers apply. The engine is asked once for each of those, and its answers are kept.
import { gather, sumOf } from "../../common/lists";
import {
  ahead,
  crewRating,
  distance,
  extended,
  eyesightOf,
  FACINGS,
  featuresOf,
  hasCrew,
  isCreature,
  isImmune,
  isInZone,
  isTooNear,
  keyOfKinds,
  Memo,
  OPEN_SEA,
  perObject,
  rangeOf,
  rangeSteps,
  supposed,
  thresholdOf,
  veilBetween,
  withShips,
  zonesOn,
  type Battle,
  type Eyesight,
  type Hex,
  type Key,
  type KnownZone,
  type Ship,
  type Terrain,
} from "../../engine";
import { hexOf, moveEndAt, poseIn, type Stand } from "../helm/moveEnd";
import { atShipScale, levelToStrike } from "../strength";
import type { Survey } from "../survey";
import { Circumstances, numberFor } from "./circumstances";
import { isPlain, lockerOf } from "./kinds";
import { loadedWith } from "./loads";
import { Placings } from "./placings";
import { planSalvos } from "./plan";
import { hasQuirk } from "./quirks";
import { markOn, type Gunnery } from "./shots";
import { ARC_SETS, FARTHEST, OUT_OF_SIGHT, sightingOf, SIGHTINGS } from "./sightings";
import { gunnersShot } from "./singleShots";
import { asMark, odditiesOf, reloaded } from "./standIns";

const withoutGround = perObject(({ zones }: Terrain) => (zones ? extended(OPEN_SEA, { zones }) : OPEN_SEA));

const damageBy = (gunnery: Gunnery) => sumOf(planSalvos(gunnery), ({ damage }) => damage);

/** To the hull, with no land in the way. Overkill is left in, so that a ship which is nearly beaten stays worth turning for. */
export function damageFrom(whole: Battle, ship: Ship, target: Ship): number {
  const battle = withShips(whole, [ship, target]);
  battle.terrain = withoutGround(whole.terrain);
  const { hull } = target.design;
  const mark = markOn({ ship: target }, undefined, hull, atShipScale(battle, target, hull), 1);
  const gunnery = { battle, ship, targets: [target], marks: () => [mark] };
  const named = sumOf(ship.characters, (gunner) => gunnersShot(gunnery, gunner)?.damage ?? 0);
  const usual = named + damageBy(gunnery);
  if (usual > 0 || !battle.rules.crews || !isCreature(target)) return usual;
  // Plain shot may do nothing to a monster that heated shot would burn.
  const shares = ship.design.batteries.map((battery) => ({ battery, guns: battery.guns }));
  const loaded = lockerOf(battle.rules).toLoad.map((shot) =>
    damageBy({ ...gunnery, ship: loadedWith(ship, shares, shot) }),
  );
  return Math.max(0, ...loaded);
}

/** What bears on her shots besides her guns and the modifiers, as the bits of one small number. */
function footingOf(ship: Ship, target: Ship): number {
  let bits = hasCrew(ship) ? crewRating(ship) + 1 : 0;
  bits = bits * 2 + Number(target.sections !== null);
  bits = bits * 8 + Math.abs(ship.level - target.level);
  return bits * 3 + Number(ship.level < 0) + Number(target.level < 0);
}

/** The same for rules or designs that are alike, as are those which a worker is sent with each batch. */
const numberOf = perObject<object, number>(numberFor);

/** Each is about 1.5 kB. */
const tables = new Memo<Int32Array>(24_000);

/** Damage is kept in whole parts of a point, which are quicker to work with than fractions. */
export const PARTS = 256;
const UNKNOWN = -1;

/** Tables are cut from a larger array, which is many times quicker than making each. */
const SHEET = 256 * SIGHTINGS;
let sheet = new Int32Array(0);
let cut = 0;

function blankTable(): Int32Array {
  if (cut === sheet.length) [sheet, cut] = [new Int32Array(SHEET).fill(UNKNOWN), 0];
  return sheet.subarray(cut, (cut += SIGHTINGS));
}

const kindsAt = (zones: readonly KnownZone[], stand: Stand) =>
  zones.filter(({ zone }) => isInZone(zone, hexOf(stand))).map(({ kind }) => kind);

/** The ship-scale damage to expect in a round, in `PARTS`, from one ship on another, with each at her own level. */
export class Firepower {
  private readonly circumstances: Circumstances;
  /** The same wherever the answers are, in one wind and with no zones. */
  readonly key: Key;
  /** By sighting. It is the only one, unless it matters where the ships lie or how they head. */
  private readonly table: Int32Array | undefined;
  private readonly placings: Placings | undefined;
  /** By placing, for two ships that lie in no zone that matters. */
  private readonly variants: Int32Array[] = [];
  /** Farther apart than this, a zone may hide them from each other. */
  private readonly sight: number = Infinity;
  private readonly eyesight: Eyesight | undefined;

  constructor(
    private readonly battle: Battle,
    private readonly ship: Ship,
    private readonly target: Ship,
    private readonly thisTurn = false,
  ) {
    const designs = tables
      .keyOf(numberOf(battle.rules))
      .and(numberOf(ship.design))
      .and(numberOf(target.design));
    this.circumstances = new Circumstances(battle, ship, target, designs.and(footingOf(ship, target)));
    const { key, posed, shootersZones, targetsZones } = this.circumstances;
    this.key = key.and(odditiesOf(ship, thisTurn));
    this.placings = posed.length > 0 ? new Placings(battle, ship, target, posed) : undefined;
    const varies = posed.length + shootersZones.length + targetsZones.length > 0;
    this.table = varies ? undefined : tables.get(this.key, blankTable);
    if (!battle.terrain.zones) return;
    const eyesight = (this.eyesight = eyesightOf(battle, ship, target));
    this.sight = Math.min(
      ...zonesOn(battle, Math.min(ship.level, target.level)).map(({ kind }) => eyesight(kind)),
    );
  }

  /** With her in one place and her target in another. */
  between(from: Stand, to: Stand): number {
    const sighting = sightingOf(from.face, to.q - from.q, to.r - from.r);
    if (sighting === OUT_OF_SIGHT) return 0;
    const table = this.table ?? this.variantFor(from, to);
    const known = table[sighting] ?? 0;
    if (this.sight < Infinity && known !== 0 && this.isVeiled(from, to)) return 0;
    return known === UNKNOWN ? this.ask(table, sighting, from, to) : known;
  }

  private isVeiled(from: Stand, to: Stand): boolean {
    const { battle, ship, target } = this;
    return !!veilBetween(
      battle,
      { at: hexOf(from), level: ship.level },
      { at: hexOf(to), level: target.level },
      this.eyesight,
    );
  }

  private variantFor(from: Stand, to: Stand): Int32Array {
    const { shootersZones, targetsZones } = this.circumstances;
    const placing = this.placings?.between(from, to) ?? 0;
    if (shootersZones.length + targetsZones.length === 0)
      return (this.variants[placing] ??= tables.get(this.keyOf(placing), blankTable));
    const hers = keyOfKinds(kindsAt(shootersZones, from), this.keyOf(placing));
    return tables.get(keyOfKinds(kindsAt(targetsZones, to), hers), blankTable);
  }

  private keyOf(placing: number): Key {
    return this.key.and(this.placings?.outcomeOf(placing));
  }

  /** The answer holds for those arcs at every range that is in the same increment of each battery, whatever it fires. */
  private ask(table: Int32Array, sighting: number, from: Stand, to: Stand): number {
    const ship = Object.assign(reloaded(this.battle, this.ship, this.thisTurn), poseIn(from));
    const target = Object.assign(asMark(this.target), poseIn(to));
    const battle = withShips(this.battle, [ship, target]);
    const damage = Math.round(PARTS * damageFrom(battle, ship, target));
    const asked = distance(ship.at, target.at);
    const levels = Math.abs(ship.level - target.level);
    const { ready, tellingAt } = lockerOf(battle.rules);
    const kinds = hasQuirk("namesAShot", battle, ship, target) ? ready : tellingAt("hull");
    const guns = gather(ship.design.batteries, (battery) =>
      kinds.map((shot) => ({ battery, range: rangeOf(battle, ship, battery, shot) })),
    );
    const isAlike = (hexes: number) =>
      guns.every(
        ({ battery, range }) =>
          rangeSteps(range, hexes + levels) === rangeSteps(range, asked + levels) &&
          isTooNear(battery, hexes + levels) === isTooNear(battery, asked + levels),
      );
    for (const step of asked > 0 ? [-1, 1] : [])
      for (let hexes = asked + step; hexes >= 1 && hexes <= FARTHEST && isAlike(hexes); hexes += step)
        table[sighting + (hexes - asked) * ARC_SETS] = damage;
    return (table[sighting] = damage);
  }
}

/** Nothing of hers or of the rules' could stop a shot at the target, or take all the harm out of it. */
const isUnprotected = (battle: Battle, ship: Ship, target: Ship) =>
  thresholdOf(target.design) === 0 &&
  ship.design.scale === "ship" &&
  featuresOf(target.design).traits.length === 0 &&
  !hasQuirk("forbids", battle, ship, target) &&
  !hasQuirk("nullifies", battle, ship, target) &&
  !target.design.immune &&
  !ship.design.batteries.some(({ damageType }) => isImmune({ ship: target }, damageType));

/** On every side of her, as near as each battery fires and at the end of its first increment. */
function placesToTry({ at, design }: Ship): Hex[] {
  const ranges = new Set(
    design.batteries.flatMap(({ minRange = 1, range }) => [Math.max(1, minRange), range]),
  );
  return gather([...ranges], (hexes) => FACINGS.map((side) => ahead(at, side, hexes)));
}

/** False if she has no gun, or none that can reach the target's level and get through her threshold and defences. */
export function canHurt({ battle, measureOf }: Survey, ship: Ship, target: Ship): boolean {
  const afloat = ship.level === 0 && target.level === 0;
  if (afloat && isUnprotected(battle, ship, target)) {
    const isArmed = measureOf(ship).metal > 0;
    if (isArmed || ship.characters.length === 0) return isArmed;
  }
  const level = levelToStrike(ship, target);
  // A zone can be sailed out of, and a trait or a modifier that has been given may pass.
  const open = battle.terrain.zones
    ? Object.assign(withShips(battle, battle.ships), { terrain: OPEN_SEA })
    : battle;
  const shooter = supposed(ship, { level, traits: [], modifiers: [] });
  const mark = supposed(target, { traits: target.traits.filter(({ until }) => !until), modifiers: [] });
  const firepower = new Firepower(open, shooter, mark);
  const facings = isPlain(battle, shooter, mark) ? (["N"] as const) : FACINGS;
  const standsAt = (at: Hex) => facings.map((facing) => moveEndAt({ at, facing }));
  const places = level === target.level ? placesToTry(ship) : [ship.at];
  const hers = standsAt(ship.at);
  return places.some((at) => standsAt(at).some((to) => hers.some((from) => firepower.between(from, to) > 0)));
}
