import {
  ARCS,
  batteryNamed,
  covers,
  discharge,
  estimateBroadside,
  estimateGun,
  estimateVolley,
  gunnersTrouble,
  handOf,
  hasAction,
  idleGroups,
  isCreature,
  isInArc,
  isManned,
  makeABroadside,
  man,
  obstruction,
  readyGuns,
  sharesOf,
  shotsLeft,
  stateOf,
  thresholdOf,
  twinOf,
  underCap,
  type Arc,
  type Battery,
  type Battle,
  type Character,
  type Laying,
  type Share,
  type Ship,
} from "../../engine";
import { priorityOf, weightOfGun } from "../strength";
import { bestBy } from "../suggestion";
import {
  allotted,
  leftOf,
  markOn,
  salvoOf,
  type Allotment,
  type Mark,
  type Marks,
  type Salvo,
} from "./shots";

/** Of the enemies that an arc or a gun bears on, only the nearest few are weighed. */
const TARGETS_WEIGHED = 3;
/** How many times over the guns told off to finish a mark should be good for. */
const FINISHING_MARGIN = 2;
/** The share that a mark is taken to keep, however much is aimed at it: shots miss. */
const MAY_SURVIVE = 0.1;

/** A ship's guns, and what they might be laid on. */
export interface Gunnery {
  battle: Battle;
  ship: Ship;
  /** Nearest first. */
  targets: readonly Ship[];
  marks: Marks;
}

/** What should be left of a mark once the salvos already planned have struck. */
function after(mark: Mark, planned: readonly Salvo[]): Mark {
  let harm = 0;
  for (const salvo of planned)
    if (salvo.mark.target === mark.target && salvo.mark.aim === mark.aim) harm += salvo.harm;
  if (harm === 0) return mark;
  const share = Math.max(MAY_SURVIVE, 1 - harm / mark.prize);
  return markOn(mark.victim, mark.aim, mark.left * share, mark.prize * share, mark.threat, mark.critical);
}

const gunByGun = ({ battle, ship }: Gunnery, shares: Share[], mark: Mark, counted = false) =>
  allotted(salvoOf(mark, estimateVolley(battle, ship, shares, mark.victim)), shares, undefined, counted);

/** Where only some may fire, or not all can get through her threshold: those that do harm, the most first. */
function worthFiring(gunnery: Gunnery, batteries: Battery[], mark: Mark): Battery[] {
  if (batteries.length < 2 || (!gunnery.battle.rules.batteryCap && thresholdOf(mark.target.design) === 0))
    return batteries;
  return batteries
    .map((battery) => ({
      battery,
      damage: gunByGun(gunnery, sharesOf(gunnery.battle, gunnery.ship, [battery]), mark)?.damage ?? 0,
    }))
    .filter(({ damage }) => damage > 0)
    .sort((a, b) => b.damage - a.damage)
    .map(({ battery }) => battery);
}

function broadsideAt(
  { battle, ship }: Gunnery,
  arc: Arc,
  shares: Share[],
  mark: Mark,
): Allotment | undefined {
  const possible =
    battle.rules.officers &&
    !isCreature(ship) &&
    makeABroadside(shares) &&
    (!mark.aim || mark.aim === "sails");
  return possible
    ? allotted(salvoOf(mark, estimateBroadside(battle, ship, shares, mark.victim, arc)), shares, arc)
    : undefined;
}

/** Just enough guns to finish a mark, if that leaves some for another. */
function finishing(gunnery: Gunnery, arc: Arc, { mark, shares, damage }: Allotment): Allotment | undefined {
  const { ship, targets } = gunnery;
  // However little is left of it, it takes a whole hit.
  let toFinish = mark.prize;
  for (const { battery } of shares) toFinish = Math.max(toFinish, weightOfGun(ship, battery));
  const needed = (FINISHING_MARGIN * toFinish) / damage;
  if (
    needed >= 1 ||
    !(mark.aim || targets.some((other) => other !== mark.target && isInArc(ship, other, arc)))
  )
    return undefined;
  const fewer = shares.map(({ battery, guns }) => ({ battery, guns: Math.ceil(guns * needed) }));
  return gunByGun(
    gunnery,
    fewer,
    mark,
    fewer.some(({ battery, guns }) => guns < readyGuns(ship, battery)),
  );
}

/** The ways to fire one arc at one mark: all together, gun by gun, or just enough guns to finish it. */
function waysToFire(
  gunnery: Gunnery,
  arc: Arc,
  bearing: Battery[],
  mark: Mark,
  untouched: boolean,
): (Allotment | undefined)[] {
  const all = sharesOf(gunnery.battle, gunnery.ship, bearing);
  const together = broadsideAt(gunnery, arc, all, mark);
  // A broadside has advantage, so one battery does no better gun by gun unless the great blow is wasted or weaker.
  const unbeatable =
    together &&
    all.length === 1 &&
    gunnery.battle.rules.broadsideBonus === "each" &&
    together.damage * FINISHING_MARGIN < mark.prize;
  if (unbeatable && mark.critical === 0) return [together];
  const worthwhile = worthFiring(gunnery, bearing, mark);
  const singly = gunByGun(
    gunnery,
    worthwhile === bearing ? all : sharesOf(gunnery.battle, gunnery.ship, worthwhile),
    mark,
  );
  return [together, singly, singly && untouched ? finishing(gunnery, arc, singly) : undefined];
}

function allotments(gunnery: Gunnery, planned: readonly Salvo[]): Allotment[] {
  const { battle, ship, targets, marks } = gunnery;
  const found: Allotment[] = [];
  for (const arc of ARCS) {
    let weighed = 0;
    for (const target of targets) {
      if (!isInArc(ship, target, arc)) continue;
      const bearing = ship.design.batteries.filter(
        (battery) =>
          covers(battery.mount, arc) &&
          readyGuns(ship, battery) > 0 &&
          !obstruction(battle, ship, battery, target),
      );
      if (bearing.length === 0) continue;
      for (const mark of marks(target)) {
        const rest = after(mark, planned);
        for (const way of waysToFire(gunnery, arc, bearing, rest, rest === mark)) if (way) found.push(way);
      }
      if (++weighed === TARGETS_WEIGHED) break;
    }
  }
  return found;
}

/** With those guns spent, and the groups that work them. */
export function afterFiring({ battle, ship, targets, marks }: Gunnery, shares: readonly Share[]): Gunnery {
  const spent = twinOf(ship);
  for (const { battery, guns } of shares) {
    man(spent, battery);
    stateOf(spent, battery).fired += guns;
    discharge(battle, spent, battery, guns);
  }
  return { battle, ship: spent, targets, marks };
}

/** Under a cap it is batteries that are scarce, and not guns. */
function returnOn({ battle, ship }: Gunnery, { harm, mark, shares }: Allotment): number {
  let spent = 0;
  for (const { battery, guns } of shares)
    spent += battle.rules.batteryCap ? 1 : guns * weightOfGun(ship, battery);
  return (harm * priorityOf(mark.target, mark.threat)) / spent;
}

const leavesNothingOf = (best: Allotment, { shares }: Allotment) =>
  !best.counted && shares.every(({ battery }) => best.shares.some((share) => share.battery === battery));

/**
 * What her NPC guns should fire. The best return for each gun comes first, so that a turret goes where it does
 * most and not with the heaviest side.
 */
export function planSalvos(gunnery: Gunnery, planned: Allotment[] = []): Allotment[] {
  const ways = allotments(gunnery, planned);
  const best = ways.length > 1 ? bestBy(ways, (way) => returnOn(gunnery, way)) : ways[0];
  const motivated = gunnery.ship.motivated.length > 0;
  if (!best) return motivated ? planned.concat(secondShots(gunnery)) : planned;
  planned.push(best);
  const done = !motivated && ways.every((way) => leavesNothingOf(best, way));
  return done ? planned : planSalvos(afterFiring(gunnery, best.shares), planned);
}

/** One battery's broadside with a gun fewer, if it is still plainly the way to fire the rest. */
export function lightened(
  { mark, rolls, damage, harm, shares, broadside }: Allotment,
  battery: Battery,
): Allotment | undefined {
  const guns = shares.length === 1 && shares[0]?.battery === battery ? shares[0].guns : 0;
  if (!broadside || guns <= 2 || mark.critical > 0 || damage * FINISHING_MARGIN >= mark.prize)
    return undefined;
  const left = (guns - 1) / guns;
  return allotted(
    { mark, rolls, damage: damage * left, harm: harm * left },
    [{ battery, guns: guns - 1 }],
    broadside,
  );
}

/** A mark that has kept this share of its hit points is still worth the same shots. */
const MUCH_THE_SAME = 0.8;

/** A plan stands for as long as its guns are ready, and only they, and there is as much to fire them at. */
export function stillStands({ ship }: Gunnery, salvos: readonly Allotment[]): boolean {
  let groupsWanted = 0;
  for (const { shares, mark } of salvos) {
    if (leftOf(mark) < MUCH_THE_SAME * mark.left) return false;
    for (const { battery, guns } of shares) {
      if (readyGuns(ship, battery) !== guns) return false;
      groupsWanted += Number(!isManned(ship, battery));
    }
  }
  return ship.motivated.length === 0 && (groupsWanted < 2 || groupsWanted <= idleGroups(ship).length);
}

/** What a Motivating Command has earned for a battery whose guns have all fired. */
const secondShots = (gunnery: Gunnery): Allotment[] =>
  gunnery.ship.design.batteries.flatMap((battery) => {
    const { ship } = gunnery;
    const earned = isManned(ship, battery) && shotsLeft(ship, battery) > readyGuns(ship, battery);
    return (
      (earned ? allotted(crewsShot(gunnery, battery), [{ battery, guns: 1 }], undefined, true) : undefined) ??
      []
    );
  });

/** The best shot for one gun that is ready to fire. */
function singleShot(
  { battle, ship, targets, marks }: Gunnery,
  battery: Battery,
  laying?: Laying,
): Salvo | undefined {
  const salvos: Salvo[] = [];
  let weighed = 0;
  for (const target of targets) {
    if (obstruction(battle, ship, battery, target)) continue;
    for (const mark of marks(target)) {
      const salvo = salvoOf(mark, estimateGun(battle, ship, battery, mark.victim, laying));
      if (salvo) salvos.push(salvo);
    }
    if (++weighed === TARGETS_WEIGHED) break;
  }
  return salvos.length > 1
    ? bestBy(salvos, ({ harm, mark }) => harm * priorityOf(mark.target, mark.threat))
    : salvos[0];
}

const hasAShot = ({ battle, ship }: Gunnery, battery: Battery): boolean =>
  shotsLeft(ship, battery) > 0 && underCap(battle, ship, [battery]).length > 0;

export const crewsShot = (gunnery: Gunnery, battery: Battery): Salvo | undefined =>
  hasAShot(gunnery, battery) ? singleShot(gunnery, battery) : undefined;

export function gunnersShot(gunnery: Gunnery, gunner: Character): Salvo | undefined {
  const { ship } = gunnery;
  const battery = gunner.gun === null ? undefined : batteryNamed(ship, gunner.gun);
  const ready = battery && !gunnersTrouble(ship, battery, gunner) && hasAction(ship, handOf(ship, gunner));
  return ready ? singleShot(gunnery, battery, { gunner }) : undefined;
}
