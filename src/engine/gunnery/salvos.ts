import { shipNamed, type Battle } from "../battle";
import type { Shot } from "../commands";
import { arcsOfMount, inArc, type Arc } from "../geometry/arcs";
import {
  isMotivated,
  requireAction,
  requireOfficers,
  requireStatus,
  spendAction,
  spendMotivation,
} from "../people/actions";
import { batteryNamed, characterNamed, crewHand, handOf } from "../people/hands";
import { refuse } from "../refusal";
import { batteryName, type Battery } from "../ships/design";
import { isAfloat, isCreature, stateOf, type Ship } from "../ships/ship";
import type { Attack } from "./attack";
import { gunnersTrouble, npcGuns, obstruction, obstructionText, readyGuns, whySilent } from "./guns";
import { broadsideAttack, gunAttack, type Share } from "./laying";

/** A checked shot: so many attacks at one target. */
export interface Salvo {
  target: Ship;
  attacks: number;
  /** Uses up the guns for the next attack, and describes it. */
  next(): Attack;
}

export function targetFor(battle: Battle, shooter: Ship, id: string): Ship {
  if (id === shooter.id) refuse("A ship can't fire on herself.", ["target"]);
  return requireStatus(shipNamed(battle, id), isAfloat);
}

export function requireBearing(battle: Battle, shooter: Ship, battery: Battery, target: Ship): void {
  const cause = obstruction(battle, shooter, battery, target.at);
  if (cause) refuse(obstructionText(cause, battery, target), ["target"]);
}

const crewOf = (ship: Ship, battery: Battery) => crewHand(ship, [`battery:${battery.id}`]);

/** Shots that the NPC crew have left in a battery, counting a second one from a Motivating Command. */
export function shotsLeft(ship: Ship, battery: Battery): number {
  const again = npcGuns(ship, battery) > 0 && isMotivated(ship, crewOf(ship, battery));
  return readyGuns(ship, battery) + (again ? 1 : 0);
}

export function spendGun(ship: Ship, battery: Battery): void {
  if (readyGuns(ship, battery) > 0) stateOf(ship, battery).fired += 1;
  else spendMotivation(ship, crewOf(ship, battery));
}

export function aimSalvo(battle: Battle, shooter: Ship, shot: Shot): Salvo {
  const target = targetFor(battle, shooter, shot.target);
  if (shot.type === "broadside") return broadside(battle, shooter, shot.arc, target);
  const battery = batteryNamed(shooter, shot.battery);
  if (shot.by !== undefined && (shot.guns ?? 1) !== 1) refuse("A named gunner fires one gun.", ["guns"]);
  const salvo =
    shot.by === undefined
      ? gunByGun(shooter, battery, target, shot.guns)
      : ownGun(shooter, battery, target, shot.by);
  requireBearing(battle, shooter, battery, target);
  return salvo;
}

function gunByGun(shooter: Ship, battery: Battery, target: Ship, guns?: number): Salvo {
  const left = shotsLeft(shooter, battery);
  if (left === 0) refuse(whySilent(shooter, battery));
  const attacks = guns ?? (readyGuns(shooter, battery) || left);
  if (attacks < 1 || attacks > left)
    refuse(`${batteryName(battery)} has ${left} ready to fire, not ${attacks}.`, ["guns"]);
  return {
    target,
    attacks,
    next() {
      spendGun(shooter, battery);
      return gunAttack(
        shooter,
        battery,
        target,
        attacks > 1 ? { number: stateOf(shooter, battery).fired } : {},
      );
    },
  };
}

function ownGun(shooter: Ship, battery: Battery, target: Ship, by: string): Salvo {
  const gunner = characterNamed(shooter, by);
  const hand = handOf(shooter, gunner);
  const trouble = gunnersTrouble(shooter, battery, gunner);
  if (trouble) refuse(trouble);
  requireAction(shooter, hand);
  return {
    target,
    attacks: 1,
    next() {
      spendAction(shooter, hand);
      return gunAttack(shooter, battery, target, { gunner });
    },
  };
}

const FEWEST_IN_A_BROADSIDE = 2;

function broadside(battle: Battle, shooter: Ship, arc: Arc, target: Ship): Salvo {
  requireOfficers(battle);
  if (isCreature(shooter)) refuse("A creature fires no broadsides.");
  if (!inArc(shooter, target.at, arc)) refuse(`${target.name} is not in the ${arc} arc.`, ["target"]);
  const mounted = shooter.design.batteries.filter(({ mount }) => arcsOfMount(mount).includes(arc));
  const ready = mounted.filter((battery) => readyGuns(shooter, battery) > 0);
  const shares: Share[] = ready
    .filter((battery) => !obstruction(battle, shooter, battery, target.at))
    .map((battery) => ({ battery, guns: readyGuns(shooter, battery) }));

  const guns = shares.reduce((total, share) => total + share.guns, 0);
  if (guns === 0 && ready[0]) requireBearing(battle, shooter, ready[0], target);
  if (guns === 0) refuse(mounted[0] ? whySilent(shooter, mounted[0]) : `She has no guns in the ${arc} arc.`);
  if (guns < FEWEST_IN_A_BROADSIDE) refuse("A broadside takes at least two unfired guns that bear.");
  return {
    target,
    attacks: 1,
    next() {
      for (const share of shares) stateOf(shooter, share.battery).fired += share.guns;
      return broadsideAttack(battle.rules, shooter, shares, arc, target);
    },
  };
}
