import {
  ARCS,
  arcsOfMount,
  enemiesOf,
  inArc,
  isActive,
  isCreature,
  obstruction,
  readyGuns,
  seenBy,
  shotsLeft,
  type Arc,
  type Battery,
  type Battle,
  type Character,
  type Ship,
  type Shot,
} from "../../engine";
import { atShipScale, nearestFirst, priorityOf, weightOfGun } from "../strength";
import { bestBy, sumOf } from "../suggestion";
import { shotsOf, trySalvo, type Salvo } from "./shots";

/** Of the enemies that an arc or a gun bears on, only the nearest few are weighed. */
const TARGETS_WEIGHED = 3;
/** How many times her hull the guns told off to finish a ship should be good for. */
const FINISHING_MARGIN = 2;
/** The share of her hull that a target is taken to keep, however much is aimed at her: shots miss. */
const MAY_SURVIVE = 0.1;

interface Share {
  battery: Battery;
  guns: number;
}

/** A salvo, and the guns that it uses up. */
type Allotment = Salvo & { shares: Share[] };

const hullAfter = (target: Ship, planned: readonly Salvo[]) => {
  const harm = sumOf(planned, (salvo) => (salvo.target === target ? salvo.harm : 0));
  return target.hull * Math.max(MAY_SURVIVE, 1 - harm / atShipScale(target, target.hull));
};

const gunByGun = (ship: Ship, { battery, guns }: Share, target: Ship): Shot => ({
  type: "fire",
  battery: battery.id,
  target: target.id,
  ...(guns < readyGuns(ship, battery) && { guns }),
});

/** The ways to fire one arc at one target: all together, gun by gun, or just enough guns to finish her. */
function waysToFire(battle: Battle, ship: Ship, arc: Arc, target: Ship, hullLeft: number): Allotment[] {
  const shares = readyIn(ship, arc).filter(({ battery }) => !obstruction(battle, ship, battery, target.at));
  const allot = (used: Share[], shots = used.map((share) => gunByGun(ship, share, target))) =>
    trySalvo(battle, ship, target, shots, hullLeft).map((salvo) => ({ ...salvo, shares: used }));

  const canBroadside = battle.rules.officers && !isCreature(ship) && sumOf(shares, ({ guns }) => guns) > 1;
  const together = canBroadside ? allot(shares, [{ type: "broadside", arc, target: target.id }]) : [];
  const singly = allot(shares);
  // However little is left of her, it takes a whole hit.
  const toFinish = Math.max(
    atShipScale(target, hullLeft),
    ...shares.map(({ battery }) => weightOfGun(ship, battery)),
  );
  const needed = (FINISHING_MARGIN * toFinish) / (singly[0]?.damage ?? 0);
  const fewer = shares.map(({ battery, guns }) => ({ battery, guns: Math.ceil(guns * needed) }));
  const canSpare = needed < 1 && hullLeft === target.hull && hasOtherTarget(battle, ship, arc, target);
  return [...together, ...singly, ...(canSpare ? allot(fewer) : [])];
}

const hasOtherTarget = (battle: Battle, ship: Ship, arc: Arc, target: Ship) =>
  enemiesOf(battle, ship).some((other) => other !== target && inArc(ship, other.at, arc));

const readyIn = (ship: Ship, arc: Arc): Share[] =>
  ship.design.batteries
    .filter(({ mount }) => arcsOfMount(mount).includes(arc))
    .map((battery) => ({ battery, guns: readyGuns(ship, battery) }))
    .filter(({ guns }) => guns > 0);

function targetsFor(battle: Battle, ship: Ship, bears: (target: Ship) => boolean): Ship[] {
  const targets: Ship[] = [];
  for (const enemy of nearestFirst(ship, enemiesOf(battle, ship))) {
    if (targets.length < TARGETS_WEIGHED && bears(enemy)) targets.push(enemy);
  }
  return targets;
}

function allotments(battle: Battle, ship: Ship, planned: readonly Salvo[]): Allotment[] {
  return ARCS.flatMap((arc) => {
    const ready = readyIn(ship, arc);
    const bears = ({ at }: Ship) =>
      inArc(ship, at, arc) && ready.some(({ battery }) => !obstruction(battle, ship, battery, at));
    return ready.length === 0
      ? []
      : targetsFor(battle, ship, bears).flatMap((target) =>
          waysToFire(battle, ship, arc, target, hullAfter(target, planned)),
        );
  });
}

export const afterFiring = (ship: Ship, shares: readonly Share[]): Ship => ({
  ...ship,
  batteries: ship.batteries.map((state) => ({
    ...state,
    fired: state.fired + sumOf(shares, ({ battery, guns }) => (battery.id === state.id ? guns : 0)),
  })),
});

/** Best return for each gun first, so that a turret goes where it does most and not with the heaviest side. */
function allotGuns(battle: Battle, ship: Ship, planned: Salvo[]): Salvo[] {
  const best = bestBy(
    allotments(battle, ship, planned),
    ({ harm, target, shares }) =>
      (harm * priorityOf(target)) / sumOf(shares, ({ battery, guns }) => guns * weightOfGun(ship, battery)),
  );
  return best ? allotGuns(battle, afterFiring(ship, best.shares), [...planned, best]) : planned;
}

/** The best shot for one gun: a character's own, or else one of the NPC crew's. */
export function singleShot(
  battle: Battle,
  ship: Ship,
  battery: Battery,
  gunner?: Character,
): Salvo | undefined {
  const who = gunner ? { by: gunner.id } : { guns: 1 };
  const salvos = targetsFor(battle, ship, ({ at }) => !obstruction(battle, ship, battery, at)).flatMap(
    (target) =>
      trySalvo(battle, ship, target, [{ type: "fire", battery: battery.id, target: target.id, ...who }]),
  );
  return bestBy(salvos, ({ harm, target }) => harm * priorityOf(target));
}

export function gunnersShot(battle: Battle, ship: Ship, gunner: Character): Salvo | undefined {
  const battery = ship.design.batteries.find(({ id }) => id === gunner.gun);
  return battery && singleShot(battle, ship, battery, gunner);
}

/** What her NPC guns should fire, with any second shot that a Motivating Command has earned. */
export function planSalvos(battle: Battle, ship: Ship): Salvo[] {
  const secondShots = ship.design.batteries
    .filter((battery) => shotsLeft(ship, battery) > readyGuns(ship, battery))
    .flatMap((battery) => singleShot(battle, ship, battery) ?? []);
  return [...allotGuns(battle, ship, []), ...secondShots];
}

/** The best plan for all her unfired NPC guns, in any phase and from wherever `ship` is said to lie. */
export const firingPlan = (battle: Battle, ship: Ship): Shot[] =>
  isActive(ship) ? shotsOf(planSalvos(seenBy(battle, ship.side), ship)) : [];
