import {
  ARCS,
  arcsOfMount,
  discharge,
  enemiesOf,
  isCreature,
  isInArc,
  isManned,
  man,
  mannable,
  obstruction,
  readyGuns,
  shotsLeft,
  stateOf,
  twinOf,
  underCap,
  type Arc,
  type Battery,
  type Battle,
  type Character,
  type Ship,
  type Shot,
} from "../../engine";
import { nearestFirst, priorityOf, weightOfGun } from "../strength";
import { bestBy, gather, sumOf } from "../suggestion";
import { harmOf, laidOn, trySalvo, type Mark, type Marks, type Salvo } from "./shots";

/** Of the enemies that an arc or a gun bears on, only the nearest few are weighed. */
const TARGETS_WEIGHED = 3;
/** How many times over the guns told off to finish a mark should be good for. */
const FINISHING_MARGIN = 2;
/** The share that a mark is taken to keep, however much is aimed at it: shots miss. */
const MAY_SURVIVE = 0.1;

/** A ship's guns, and what they might be laid on. */
interface Gunnery {
  battle: Battle;
  ship: Ship;
  marks: Marks;
}

interface Share {
  battery: Battery;
  guns: number;
}

/** A salvo, and the guns that it uses up. */
export type Allotment = Salvo & { shares: Share[] };

/** What should be left of a mark once the salvos already planned have struck. */
function after(mark: Mark, planned: readonly Salvo[]): Mark {
  const isSame = ({ mark: { target, aim } }: Salvo) => target === mark.target && aim === mark.aim;
  const share = Math.max(MAY_SURVIVE, 1 - harmOf(planned.filter(isSame)) / mark.prize);
  return share === 1 ? mark : { ...mark, left: mark.left * share, prize: mark.prize * share };
}

const gunByGun = (ship: Ship, { battery, guns }: Share, mark: Mark): Shot => ({
  type: "fire",
  battery: battery.id,
  ...laidOn(mark),
  ...(guns < readyGuns(ship, battery) && { guns }),
});

/** Where only some may fire, or not all can get through her threshold: those that do harm, the most first. */
function worthFiring(battle: Battle, ship: Ship, batteries: Battery[], mark: Mark): Battery[] {
  const { threshold, armor } = mark.target.design;
  if (batteries.length < 2 || (!battle.rules.batteryCap && threshold + armor === 0)) return batteries;
  return batteries
    .flatMap((battery) =>
      trySalvo(battle, ship, mark, [{ type: "fire", battery: battery.id, ...laidOn(mark) }]).map(
        ({ damage }) => ({ battery, damage }),
      ),
    )
    .sort((a, b) => b.damage - a.damage)
    .map(({ battery }) => battery);
}

/** The ways to fire one arc at one mark: all together, gun by gun, or just enough guns to finish it. */
function waysToFire(battle: Battle, ship: Ship, arc: Arc, mark: Mark, untouched: boolean): Allotment[] {
  const { target, aim, prize } = mark;
  const bearing = readyIn(ship, arc).filter((battery) => !obstruction(battle, ship, battery, target));
  const sharesOf = (batteries: Battery[]) =>
    underCap(battle, ship, mannable(ship, batteries)).map((battery) => ({
      battery,
      guns: readyGuns(ship, battery),
    }));
  const [all, worthwhile] = [sharesOf(bearing), worthFiring(battle, ship, bearing, mark)];
  const shares = worthwhile === bearing ? all : sharesOf(worthwhile);
  const allot = (used: Share[], shots = used.map((share) => gunByGun(ship, share, mark))) =>
    trySalvo(battle, ship, mark, shots).map((salvo) => Object.assign(salvo, { shares: used }));

  const canBroadside =
    battle.rules.officers &&
    !isCreature(ship) &&
    sumOf(all, ({ guns }) => guns) > 1 &&
    (!aim || aim === "sails");
  const together = canBroadside ? allot(all, [{ type: "broadside", arc, ...laidOn(mark) }]) : [];
  // A broadside has advantage, so one battery does no better gun by gun unless the great blow is wasted or weaker.
  const [blow] = together;
  const unbeatable =
    all.length === 1 &&
    battle.rules.broadsideBonus === "each" &&
    !!blow &&
    blow.damage * FINISHING_MARGIN < prize;
  if (unbeatable && !mark.critical) return together;
  const singly = allot(shares);
  // However little is left of it, it takes a whole hit.
  const toFinish = Math.max(prize, ...shares.map(({ battery }) => weightOfGun(ship, battery)));
  const needed = (FINISHING_MARGIN * toFinish) / (singly[0]?.damage ?? 0);
  const fewer = shares.map(({ battery, guns }) => ({ battery, guns: Math.ceil(guns * needed) }));
  const canSpare =
    needed < 1 && untouched && (aim !== undefined || hasOtherTarget(battle, ship, arc, target));
  return [...together, ...singly, ...(canSpare ? allot(fewer) : [])];
}

const hasOtherTarget = (battle: Battle, ship: Ship, arc: Arc, target: Ship) =>
  enemiesOf(battle, ship).some((other) => other !== target && isInArc(ship, other, arc));

const readyIn = (ship: Ship, arc: Arc): Battery[] =>
  ship.design.batteries.filter(
    (battery) => arcsOfMount(battery.mount).includes(arc) && readyGuns(ship, battery) > 0,
  );

function firstFew(enemies: readonly Ship[], bears: (target: Ship) => boolean): Ship[] {
  const targets: Ship[] = [];
  for (const enemy of enemies) if (targets.length < TARGETS_WEIGHED && bears(enemy)) targets.push(enemy);
  return targets;
}

function allotments({ battle, ship, marks }: Gunnery, planned: readonly Salvo[]): Allotment[] {
  const enemies = nearestFirst(ship, enemiesOf(battle, ship));
  return gather(ARCS, (arc) => {
    const inArc = enemies.filter((target) => isInArc(ship, target, arc));
    const ready = inArc.length > 0 ? readyIn(ship, arc) : [];
    const bears = (target: Ship) => ready.some((battery) => !obstruction(battle, ship, battery, target));
    return gather(gather(firstFew(inArc, bears), marks), (mark) => {
      const rest = after(mark, planned);
      return waysToFire(battle, ship, arc, rest, rest === mark);
    });
  });
}

/** With those guns spent, and the groups that work them. */
export function afterFiring(battle: Battle, ship: Ship, shares: readonly Share[]): Ship {
  const spent = twinOf(ship);
  for (const { battery, guns } of shares) {
    man(spent, battery);
    stateOf(spent, battery).fired += guns;
    discharge(battle, spent, battery, guns);
  }
  return spent;
}

/** The best shot for one gun: a character's own, or else one of the NPC crew's. */
export function singleShot(
  { battle, ship, marks }: Gunnery,
  battery: Battery,
  gunner?: Character,
): Salvo | undefined {
  const who = gunner ? { by: gunner.id } : { guns: 1 };
  const enemies = nearestFirst(ship, enemiesOf(battle, ship));
  const targets = firstFew(enemies, (target) => !obstruction(battle, ship, battery, target));
  const salvos = gather(gather(targets, marks), (mark) =>
    trySalvo(battle, ship, mark, [{ type: "fire", battery: battery.id, ...laidOn(mark), ...who }]),
  );
  return bestBy(salvos, ({ harm, mark }) => harm * priorityOf(mark.target));
}

export function gunnersShot(gunnery: Gunnery, gunner: Character): Salvo | undefined {
  const battery = gunnery.ship.design.batteries.find(({ id }) => id === gunner.gun);
  return battery && singleShot(gunnery, battery, gunner);
}

/** What a Motivating Command has earned for a battery whose guns have all fired. */
function secondShots(gunnery: Gunnery): Allotment[] {
  const { ship } = gunnery;
  if (ship.motivated.length === 0) return [];
  return ship.design.batteries.flatMap((battery) => {
    const earned = isManned(ship, battery) && shotsLeft(ship, battery) > readyGuns(ship, battery);
    const salvo = earned ? singleShot(gunnery, battery) : undefined;
    return salvo ? { ...salvo, shares: [{ battery, guns: 1 }] } : [];
  });
}

/**
 * What her NPC guns should fire. The best return for each gun comes first, so that a turret goes where it does
 * most and not with the heaviest side. Under a cap it is batteries that are scarce, and not guns.
 */
export function planSalvos(gunnery: Gunnery, planned: Allotment[] = []): Allotment[] {
  const { battle, ship } = gunnery;
  const best = bestBy(
    allotments(gunnery, planned),
    ({ harm, mark, shares }) =>
      (harm * priorityOf(mark.target)) /
      sumOf(shares, ({ battery, guns }) => (battle.rules.batteryCap ? 1 : guns * weightOfGun(ship, battery))),
  );
  if (!best) return [...planned, ...secondShots(gunnery)];
  return planSalvos({ ...gunnery, ship: afterFiring(battle, ship, best.shares) }, [...planned, best]);
}
