import { bestBy } from "../../common/lists";
import {
  ARCS,
  batteriesThatBear,
  commitTo,
  covers,
  discharge,
  idleGroups,
  isCreature,
  isInArc,
  isManned,
  man,
  readyGuns,
  shotsLeft,
  stateOf,
  withOwnGuns,
  type Battery,
  type Share,
  type Ship,
} from "../../engine";
import { planBlows } from "../creatures/blows";
import { priorityOf, weightOfGun } from "../strength";
import { isPlain, lockerOf, mayPayWith } from "./kinds";
import {
  allotted,
  leftOf,
  TARGETS_WEIGHED,
  whatIsLeft,
  type Allotment,
  type Gunnery,
  type WeighedShot,
} from "./shots";
import { crewsShot } from "./singleShots";
import { waysToFire } from "./ways";

function allotments(gunnery: Gunnery, planned: readonly WeighedShot[]): Allotment[] {
  const { battle, ship, targets, marks } = gunnery;
  const kinds = lockerOf(battle.rules).ready;
  const found: Allotment[] = [];
  for (const arc of ARCS) {
    let weighed = 0;
    for (const target of targets) {
      if (!isInArc(ship, target, arc)) continue;
      let bears = false;
      for (const shot of kinds) {
        if (shot && !marks(target).some((mark) => mayPayWith(gunnery, mark, shot))) continue;
        const bearing = batteriesThatBear(battle, ship, arc, target, shot);
        if (bearing.length === 0) continue;
        bears = true;
        for (const mark of marks(target)) {
          if (!mayPayWith(gunnery, mark, shot)) continue;
          const rest = whatIsLeft(mark, planned);
          for (const way of waysToFire(gunnery, { arc, bearing, shot }, rest, rest === mark))
            if (way) found.push(way);
        }
      }
      if (bears && ++weighed === TARGETS_WEIGHED) break;
    }
  }
  return found;
}

/** With those guns spent, and the groups that work them. */
export function afterFiring({ battle, ship, targets, marks }: Gunnery, shares: readonly Share[]): Gunnery {
  const spent = withOwnGuns(ship);
  for (const { battery, guns } of shares) {
    if (ship.design.multiattack) commitTo(spent, battery.id);
    man(spent, battery);
    stateOf(spent, battery).fired += guns;
    discharge(spent, battery, guns);
  }
  return { battle, ship: spent, targets, marks };
}

/** Under a cap it is batteries that are scarce, and not guns. */
function returnOn({ battle, ship }: Gunnery, { harm, mark, shares }: Allotment): number {
  let spent = 0;
  for (const { battery, guns } of shares)
    spent += battle.rules.batteryCap ? 1 : guns * weightOfGun(battle, ship, battery);
  return (harm * priorityOf(battle, mark.target, mark.threat)) / spent;
}

const leavesNothingOf = (best: Allotment, { shares }: Allotment) =>
  !best.counted && shares.every(({ battery }) => best.shares.some((share) => share.battery === battery));

/**
 * What her NPC guns should fire. The best return for each gun comes first, so that a turret goes where it does
 * most and not with the heaviest side.
 */
export function planSalvos(gunnery: Gunnery, planned: Allotment[] = []): Allotment[] {
  if (isCreature(gunnery.ship)) return planBlows(gunnery);
  const ways = allotments(gunnery, planned);
  const best = ways.length > 1 ? bestBy(ways, (way) => returnOn(gunnery, way)) : ways[0];
  const motivated = gunnery.ship.motivated.length > 0;
  if (!best) return motivated ? planned.concat(secondShots(gunnery)) : planned;
  planned.push(best);
  const done = !motivated && ways.every((way) => leavesNothingOf(best, way));
  return done ? planned : planSalvos(afterFiring(gunnery, best.shares), planned);
}

/** A mark that has kept this share of its hit points is still worth the same shots. */
const MUCH_THE_SAME = 0.8;

/** A broadside takes in every gun that is ready, so one mended since the plan was made would take another's group. */
function takesMoreGuns(ship: Ship, { broadside }: Allotment, plan: readonly Allotment[]): boolean {
  const isPlanned = (battery: Battery) =>
    plan.some(({ shares }) => shares.some((share) => share.battery === battery));
  return (
    broadside !== undefined &&
    ship.design.batteries.some(
      (battery) => covers(battery.mount, broadside) && !isPlanned(battery) && readyGuns(ship, battery) > 0,
    )
  );
}

/** Some of its guns have been loaded since it was weighed, with shot that may not suit it. */
const isReloaded = ({ battle, ship }: Gunnery, { mark, shares, rolls }: Allotment) =>
  shares.some(({ battery }) => {
    const { shot } = stateOf(ship, battery);
    return (
      shot !== null && !isPlain(battle, ship, mark.target) && !rolls.some((roll) => roll.shot?.id === shot)
    );
  });

/** A plan stands for as long as its guns are ready, and only they, and there is as much to fire them at. */
export function stillStands(gunnery: Gunnery, salvos: readonly Allotment[]): boolean {
  const { ship } = gunnery;
  if (salvos.length > 1 && salvos.some((salvo) => takesMoreGuns(ship, salvo, salvos))) return false;
  let groupsWanted = 0;
  for (const salvo of salvos) {
    const { shares, mark } = salvo;
    if (leftOf(mark) < MUCH_THE_SAME * mark.left || isReloaded(gunnery, salvo)) return false;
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
