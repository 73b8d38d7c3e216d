// What it is worth to shoot away each part of an enemy, beside the same shot in her hull.
import {
  batterySection,
  GROUP_HP,
  groupsAtHome,
  isWeakened,
  poolLeft,
  type Battle,
  type GunAim,
  type Section,
  type Ship,
} from "../../engine";
import { resistanceOf, staminaOf } from "../boarding";
import type { Doctrine } from "../doctrine";
import { sparesHull } from "../objectives";
import { intentOf, isFleeing, type Intent } from "../stance";
import { atShipScale, isFireShip, steadySpeed, weightOfBattery, weightOfMetal } from "../strength";
import { hullOf, type Mark, type Marks } from "./shots";

/** The most rounds ahead that a silenced gun is counted for. */
const HORIZON = 3;
/** The share of their weight that her guns lose each round, with the battery gone or the helm. */
const SILENCED = { battery: 0.45, helm: 0.35 };
/** Shares of her hull: for stopping her in a chase, and for the whole of a crew that can shelter below. */
const CRIPPLING = { sails: 0.9, crew: 0.35 };
/** Sails that burn go on burning, and take her people from the guns. */
const FIRE_IN_THE_RIGGING = 1.4;
/** A section whose points are worth less than this many of the hull's isn't put to the engine. */
const WORTH_ASKING = 0.7;

function section(target: Ship, pool: Section, prize: number, aim: GunAim = pool): Mark[] {
  const left = poolLeft(target, pool);
  return left > 0 && prize > WORTH_ASKING * atShipScale(target, left) ? [{ target, aim, left, prize }] : [];
}

function rigging(ship: Ship, target: Ship): Mark[] {
  const heated = ship.batteries.some((battery) => battery.heated > 0);
  const prize = hullOf(target).prize * CRIPPLING.sails * (heated ? FIRE_IN_THE_RIGGING : 1);
  return (["sails", "masts"] as const).flatMap((aim) => section(target, "sails", prize, aim));
}

function armament(ship: Ship, target: Ship): Mark[] {
  const rounds = Math.min(HORIZON, hullOf(target).prize / Math.max(1, weightOfMetal(ship)));
  return [
    ...section(target, "helm", rounds * SILENCED.helm * weightOfMetal(target)),
    ...target.design.batteries.flatMap((battery) =>
      section(target, batterySection(battery), rounds * SILENCED.battery * weightOfBattery(target, battery)),
    ),
  ];
}

/** To a boarder a group counts only until it is weakened, since that is enough to carry the deck. */
function people(target: Ship, boarding: boolean): Mark[] {
  const { prize } = hullOf(target);
  const groups = groupsAtHome(target);
  const onDeck = groups.filter(({ place }) => place === "deck");
  const share = (onDeck.length === groups.length ? 1 : CRIPPLING.crew) / groups.length;
  return onDeck.map((group) => {
    const mark = { target, aim: `group:${group.number}` } as const;
    if (!boarding || isWeakened(group))
      return { ...mark, left: group.hp, prize: (prize * share * group.hp) / GROUP_HP };
    const left = staminaOf(group);
    return { ...mark, left, prize: (prize * left) / resistanceOf(target) };
  });
}

/** With no sails and no guns left, a prize strikes. */
function allButHerHull(target: Ship): Mark[] {
  const pools: Section[] = target.sections ? ["sails", ...target.design.batteries.map(batterySection)] : [];
  return pools.flatMap((pool) => section(target, pool, atShipScale(target, poolLeft(target, pool))));
}

export function marksFor(battle: Battle, ship: Ship, intent: Intent, doctrine: Doctrine): Marks {
  /** One of the two wants to get away or to get alongside, and her sails are what decides it. */
  function isARace(target: Ship): boolean {
    if (target.furled || ship.grapples.includes(target.id)) return false;
    if (isFireShip(target)) return true;
    if (steadySpeed(battle, target) < steadySpeed(battle, ship) - 1) return false;
    const boarding = intent.stance === "board" && steadySpeed(battle, target) >= steadySpeed(battle, ship);
    return boarding || isFleeing(intent) || intentOf(battle, target, [ship], doctrine).stance === "run";
  }

  const known = new Map<Ship, Mark[]>();
  return (target) => {
    if (sparesHull(battle, ship, target)) return [...allButHerHull(target), ...people(target, true)];
    const marks = known.get(target) ?? [
      hullOf(target),
      ...(target.sections && isARace(target) ? rigging(ship, target) : []),
      ...(target.sections ? armament(ship, target) : []),
      ...people(target, intent.stance === "board" && intent.goal === target),
    ];
    known.set(target, marks);
    return marks;
  };
}
