// How well off a ship is for a round of the fight, in ship-scale hull points. Only differences mean anything.
import { bestBy, sumOf } from "../common/lists";
import {
  actingShip,
  ahead,
  attempt,
  average,
  bearsOn,
  closeQuartersAttack,
  enemiesOf,
  faceOf,
  FACINGS,
  perObject,
  type Arc,
  type Facing,
  featuresOf,
  GROUP_HP,
  handlingOf,
  isAble,
  isEntangled,
  isSightLimited,
  isSameId,
  Memo,
  oddsOf,
  rangeBetween,
  Refusal,
  supposed,
  turned,
  usualCost,
  windAt,
  type Member,
  type Modified,
  type Modifier,
  type Rules,
  type Ship,
  type Trait,
} from "../engine";
import { resistanceOf } from "./boarding";
import { VETERAN } from "./doctrine";
import { isOfFireOnHer, isOfHerFire } from "./gunnery/circumstances";
import { Firepower, PARTS } from "./gunnery/firepower";
import { moveEndAt } from "./helm/moveEnd";
import { intentOf } from "./stance";
import type { Measure, Survey } from "./survey";

type Guns = Pick<Measure, "range" | "heaviest">;

const foeOf = ({ battle }: Survey, ship: Ship) =>
  bestBy(enemiesOf(battle, ship), (enemy) => -rangeBetween(ship, enemy));

/** About what one round's gunfire is worth to her. */
export function stakesFor(survey: Survey, ship: Ship): number {
  const foe = foeOf(survey, ship);
  return Math.max(1, survey.measureOf(ship).metal, foe ? survey.measureOf(foe).metal : 0);
}

/** How much a round's gunfire is judged by where the ships now lie, and how much by where they may come to. */
const GUNFIRE = { now: 0.3, later: 0.55 };
const CLOSE_QUARTERS = 2;

const meanGunfire = new Memo<number>(20_000);

/** With no `guns` to say where she would fight, it is all from where the ships now lie. */
function gunfire({ battle }: Survey, ship: Ship, target: Ship, guns?: Guns): number {
  const firepower = new Firepower(battle, ship, target);
  const now = firepower.between(moveEndAt(ship), moveEndAt(target));
  if (!guns) return now / PARTS;
  const [ours, theirs] = [windAt(battle, ship.level).from, windAt(battle, target.level).from];
  const mean = () => fromEverySide(firepower, ship, ours, guns);
  const later = battle.terrain.zones
    ? mean()
    : meanGunfire.get(
        guns.heaviest.reduce(
          (key, arc) => key.and(arc),
          firepower.key.and(guns.range).and(faceOf(ours) - faceOf(theirs)),
        ),
        mean,
      );
  return (GUNFIRE.now * now + GUNFIRE.later * later) / PARTS;
}

/** How many faces she turns from a target to have it in each arc. */
const TURN_TO_BEAR: Record<Arc, number> = { bow: 0, port: 1, starboard: -1, stern: 3 };

/** With her heaviest guns brought to bear, at close quarters and at her usual range. The same in any wind. */
function fromEverySide(
  firepower: Firepower,
  { at }: Ship,
  upwind: Facing,
  { range, heaviest }: Guns,
): number {
  const ranges = [CLOSE_QUARTERS, Math.max(1, Math.floor(range * VETERAN.standOff))];
  const fire = sumOf(ranges, (hexes) =>
    sumOf([...FACINGS.keys()], (face) => {
      const side = turned(upwind, face);
      const arc = heaviest[face % heaviest.length] ?? "bow";
      return firepower.between(
        moveEndAt({ at, facing: turned(side, TURN_TO_BEAR[arc]) }),
        moveEndAt({ at: ahead(at, side, hexes), facing: turned(side, face) }),
      );
    }),
  );
  return fire / ranges.length / FACINGS.length;
}

/** Without what she has been given for the moment, which would make each answer a new one and change it little. */
export const atEase = (ship: Ship): Ship =>
  ship.modifiers.length === 0
    ? ship
    : supposed(ship, { modifiers: ship.modifiers.filter(({ forbid }) => forbid) });

export const OF_HANDLING: readonly Modified[] = [
  "speed",
  "hexCost",
  "turning",
  "maneuverability",
  "wayGained",
];

/** As shares of the stakes. */
export const HANDLING = {
  /** All of her speed. */
  way: { inAChase: 1.2, inAFight: 0.4 },
  steering: 0.5,
  /** For each hex that she must run before a turn. */
  run: 0.04,
};

/** How many of her headings lie so many faces off the wind. */
const HEADINGS_OFF_THE_WIND = [1, 2, 2, 1];

/** The hexes that she makes in a round, over all headings, and how she steers. */
function handlingIn({ battle }: Survey, ship: Ship) {
  const mean = { pace: 0, clumsiness: 0 };
  HEADINGS_OFF_THE_WIND.forEach((headings, faces) => {
    const facing = turned(windAt(battle, ship.level).from, faces);
    const { allowance, costs, upwind, jammed, maneuverability } = handlingOf(
      battle,
      supposed(ship, { facing, trim: "trimmed", mooring: null, grapples: [] }),
    );
    const share = headings / FACINGS.length;
    mean.pace += (share * allowance) / (costs?.[faceOf(facing)] ?? usualCost(facing, upwind));
    mean.clumsiness += share * (jammed ? HANDLING.steering : HANDLING.run * maneuverability);
  });
  return mean;
}

function isChasing(survey: Survey, ship: Ship, foe: Ship): boolean {
  if (rangeBetween(ship, foe) > survey.measureOf(ship).range) return true;
  return intentOf(survey, ship, [foe], VETERAN).stance !== "fight";
}

/** All the resistance of an enemy's deck, as a share of the stakes. */
export const A_DECK = 4;

/** What her groups' cutlasses do in a round, as a share of the stakes. In her own turn, only those that have yet to strike. */
function cutlassWork({ battle }: Survey, ship: Ship): number {
  if (!isEntangled(battle, ship)) return 0;
  const isInTurn = actingShip(battle)?.id === ship.id;
  return sumOf(ship.groups, (group) => {
    if (!isAble(ship, group) || (isInTurn && group.acted)) return 0;
    const blow = attempt(() => closeQuartersAttack(battle, { ship, group }, { task: "closeQuarters" }));
    return blow instanceof Refusal
      ? 0
      : (A_DECK * oddsOf(blow).damage) / Math.max(GROUP_HP, resistanceOf(blow.target.ship));
  });
}

/** What `gainBy` finds in her speed and steering, as a share of the stakes. */
function shareInHandling(survey: Survey, ship: Ship, before: Ship | undefined, after: Ship): number {
  if (ship.grapples.length > 0) return 0;
  const foe = foeOf(survey, ship);
  const { forNow } = survey;
  const was = before
    ? handlingIn(survey, before)
    : forNow.get(ship, "handling", () => handlingIn(survey, atEase(ship)));
  const is = handlingIn(survey, after);
  const isAChase = foe && forNow.get(ship, "chase", () => isChasing(survey, ship, foe));
  const way = HANDLING.way[isAChase ? "inAChase" : "inAFight"];
  const pace = (is.pace - was.pace) / Math.max(1, is.pace, was.pace);
  return way * pace + was.clumsiness - is.clumsiness;
}

/** A trait, or some modifiers. */
interface Change extends Partial<Omit<Trait, "modifiers">> {
  modifiers: readonly Modifier[];
  /** It will be gone before either ship has moved. */
  isBrief?: boolean;
}

/** The traits that the packs' modifiers ask about. */
const traitsNamedIn = perObject(({ packs }: Rules): string[] =>
  packs
    .flatMap((pack) => [pack, ...pack.traits, ...pack.shot, ...pack.zones].flatMap((each) => each.modifiers))
    .flatMap(({ when }) => [when, when?.not].flatMap((each) => [each?.trait ?? [], each?.targetTrait ?? []]))
    .flat(2),
);

/** A trait does more than its modifiers say if it is a defence or stops her, or if another rule may name it. */
function reachesFarther({ battle }: Survey, ships: (Ship | undefined)[], change: Change): boolean {
  const { id, immune, resist, vulnerable, incapacitates, helpless } = change;
  if (id === undefined) return false;
  return (
    !!(immune ?? resist ?? vulnerable ?? incapacitates ?? helpless) ||
    ships.some((ship) => ship && featuresOf(ship.design).traits.length > 0) ||
    traitsNamedIn(battle.rules).some((named) => isSameId(named, id))
  );
}

/** What she gains in a round by being as `after` is, and not `atEase` or as `before` is. They differ by `change`. */
export function gainBy(survey: Survey, ship: Ship, after: Ship, change: Change, before?: Ship): number {
  const foe = foeOf(survey, ship);
  const { modifiers } = change;
  // Each of these is slow to weigh.
  const touchesAll = reachesFarther(survey, [ship, foe], change);
  const steers = touchesAll || modifiers.some(({ on }) => on === "dex" || OF_HANDLING.includes(on));
  const gives = touchesAll || modifiers.some(isOfHerFire);
  const takes = touchesAll || modifiers.some(isOfFireOnHer);
  const handling = steers ? shareInHandling(survey, ship, before, after) : 0;
  const cutlasses = cutlassWork(survey, after) - cutlassWork(survey, before ?? atEase(ship));
  const besides = stakesFor(survey, ship) * (handling + cutlasses);
  if (!foe || !(gives || takes)) return besides;

  const enemy = atEase(foe);
  const gunsOf = (each: Ship) => (change.isBrief ? undefined : survey.measureOf(each));
  const more = (question: string, fire: (her: Ship) => number) =>
    fire(after) - (before ? fire(before) : survey.forNow.get(ship, question, () => fire(atEase(ship))));
  const [ours, theirs] = change.isBrief ? ["given now", "taken now"] : ["given", "taken"];
  const given = gives ? more(ours, (her) => gunfire(survey, her, enemy, gunsOf(ship))) : 0;
  const taken = takes ? more(theirs, (her) => gunfire(survey, enemy, her, gunsOf(foe))) : 0;
  return besides + given - taken;
}

/** What +1 is worth on the rolls and figures that neither her guns nor her handling show, as shares of the stakes. */
const A_POINT: [Modified, number][] = [
  ["check", 0.012],
  ["save", 0.004],
  ["initiative", 0.015],
  ["crewDc", -0.01],
];
/** The same for one person or group. */
const A_PERSONAL_POINT: [Modified, number][] = [
  ["check", 0.005],
  ["save", 0.001],
];
const POINTS = { advantage: 4, disadvantage: -4, forbid: -10, percent: 0.1 };
/** How often a condition is taken to hold. */
export const SOMETIMES = 0.5;

export function pointsIn({ bonus = 0, dice, percent = 100, edge, forbid }: Modifier): number {
  if (forbid) return POINTS.forbid;
  const rolled = dice ? average(dice.dice) + dice.bonus : 0;
  const points = bonus + rolled + (edge ? POINTS[edge] : 0) + (percent - 100) * POINTS.percent;
  return Math.max(POINTS.forbid, Math.min(-POINTS.forbid, points));
}

/** What a modifier gains her in a round that `gainBy` doesn't see, as a share of the stakes. */
export const shareInRolls = (modifier: Modifier, who?: Member): number =>
  sumOf(who ? A_PERSONAL_POINT : A_POINT, ([on, share]) => (bearsOn(modifier.on, on) ? share : 0)) *
  pointsIn(modifier) *
  (modifier.when ? SOMETIMES : 1);

/** A point of sight, which is worth most while she has no enemy in view, and nothing in clear weather. */
const A_POINT_OF_SIGHT = { searching: 0.02, engaged: 0.003 };

export const shareInSight = ({ battle }: Survey, ship: Ship, modifier: Modifier): number =>
  modifier.on === "sight" && isSightLimited(battle)
    ? pointsIn(modifier) * A_POINT_OF_SIGHT[enemiesOf(battle, ship).length === 0 ? "searching" : "engaged"]
    : 0;
