// What it is worth to shoot away each part of an enemy, beside the same shot in her hull.
import {
  arcsOfMount,
  batterySection,
  GROUP_HP,
  groupsAtHome,
  idleGroups,
  intensityOf,
  isCreature,
  isInArc,
  isWeakened,
  poolLeft,
  rangeBetween,
  shareLeft,
  thresholdOf,
  type Battle,
  type GunAim,
  type Section,
  type Ship,
} from "../../engine";
import { resistanceOf, staminaOf } from "../boarding";
import { VETERAN, type Doctrine } from "../doctrine";
import { sparesHull } from "../objectives";
import { intentOf, isFleeing, type Intent } from "../stance";
import { atShipScale, isFireShip, steadySpeed, weightOfBattery, weightOfMetal } from "../strength";
import { gather } from "../suggestion";
import { hullOf, type Mark, type Marks } from "./shots";

/** The most rounds ahead that a silenced gun is counted for. */
const HORIZON = 3;
/** The share of their weight that her guns lose each round, with the battery gone, the helm, or a critical condition. */
const SILENCED = { battery: 0.45, helm: 0.35, critical: 0.15 };
/** Shares of her hull: for stopping her in a chase or in a fight, and for the whole of a crew that can shelter below. */
const CRIPPLING = { sails: 0.9, sailsInAFight: 0.5, crew: 0.35 };
/** Sails that burn go on burning, and take her people from the guns. */
const FIRE_IN_THE_RIGGING = 1.4;
/** A lighter broadside than this starts no fire that is worth leaving her hull alone for. */
const FIERCE_FIRE = 45;
const SOUND_SAILS = 0.8;
/** A section whose points are worth less than this many of the hull's isn't put to the engine. */
const WORTH_ASKING = { behindAThreshold: 0.7, otherwise: 1 };

function section(target: Ship, pool: Section, prize: number, aim: GunAim = pool): Mark[] {
  const left = poolLeft(target, pool);
  const least = WORTH_ASKING[thresholdOf(target.design) > 0 ? "behindAThreshold" : "otherwise"];
  return left > 0 && prize >= least * atShipScale(target, left) ? [{ target, aim, left, prize }] : [];
}

/** She has heated shot in her guns, or a group to spare for loading it. */
const canSetAlight = ({ rules }: Battle, ship: Ship, target: Ship) =>
  ship.batteries.some(({ heated }) => heated > 0) ||
  (rules.fire &&
    intensityOf(target, "sails") === 0 &&
    idleGroups(ship).length > 1 &&
    ship.design.batteries.some(({ heatedShot }) => heatedShot));

/** In a stand-up fight the sails get one heavy broadside, to set them alight and no more: the fire does the rest. */
function isWorthCrippling(battle: Battle, ship: Ship, target: Ship): boolean {
  if (weightOfMetal(ship) < FIERCE_FIRE || target.design.oars > 0 || ship.grapples.includes(target.id))
    return false;
  return shareLeft(target, "sails") > SOUND_SAILS && canSetAlight(battle, ship, target);
}

function rigging(battle: Battle, ship: Ship, target: Ship, share: number): Mark[] {
  if (target.furled || share === 0) return [];
  const prize = hullOf(target).prize * share * (canSetAlight(battle, ship, target) ? FIRE_IN_THE_RIGGING : 1);
  // Only a bolt does more to the masts than to the sails.
  const bolts = ship.design.batteries.some(({ damageType }) => damageType === "piercing");
  return [...section(target, "sails", prize), ...(bolts ? section(target, "sails", prize, "masts") : [])];
}

const batteriesInView = (ship: Ship, target: Ship) =>
  target.design.batteries.filter(({ mount }) => arcsOfMount(mount).some((arc) => isInArc(target, ship, arc)));

function armament(ship: Ship, target: Ship): Mark[] {
  const rounds = Math.min(HORIZON, hullOf(target).prize / Math.max(1, weightOfMetal(ship)));
  return [
    ...section(target, "helm", rounds * SILENCED.helm * weightOfMetal(target)),
    ...gather(batteriesInView(ship, target), (battery) =>
      section(target, batterySection(battery), rounds * SILENCED.battery * weightOfBattery(target, battery)),
    ),
  ];
}

/** A critical hurts only for as long as she lasts. With advantage anyway, gun by gun makes more than a broadside. */
function withCriticals({ rules }: Battle, ship: Ship, hull: Mark): Mark {
  const { target, prize } = hull;
  const rounds = Math.min(HORIZON, prize / Math.max(1, weightOfMetal(ship)) - 1);
  const counts = rules.criticals && !isCreature(target) && rounds > 0;
  return counts ? { ...hull, critical: rounds * SILENCED.critical * weightOfMetal(target) } : hull;
}

/** What a bot with one idea aims at, for as long as it can. */
function favourites(ship: Ship, target: Ship, aim: Doctrine["aim"]): Mark[] {
  if (aim === "best" || aim === "hull" || (aim === "sails" && target.furled)) return [];
  const pools = aim === "guns" ? batteriesInView(ship, target).map(batterySection) : [aim];
  return gather(pools, (pool) => section(target, pool, target.design.hull));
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

export function marksFor(battle: Battle, ship: Ship, intent: Intent, doctrine: Doctrine): Marks {
  /** One of the two wants to get away or to get alongside, and her sails are what decides it. */
  function isARace(target: Ship): boolean {
    if (target.furled || ship.grapples.includes(target.id)) return false;
    if (isFireShip(target)) return true;
    if (steadySpeed(battle, target) < steadySpeed(battle, ship) - 1) return false;
    const boarding = intent.stance === "board" && steadySpeed(battle, target) >= steadySpeed(battle, ship);
    return boarding || isFleeing(intent) || intentOf(battle, target, [ship], VETERAN).stance === "run";
  }

  function marksIn(target: Ship): Mark[] {
    // With no sails and no guns left, a prize strikes.
    if (sparesHull(battle, ship, target))
      return target.sections
        ? [...favourites(ship, target, "sails"), ...favourites(ship, target, "guns")]
        : [];
    const favoured = target.sections ? favourites(ship, target, doctrine.aim) : [];
    if (doctrine.aim !== "best") return favoured.length > 0 ? favoured : [hullOf(target)];
    const marks = [doctrine.foresight > 0 ? withCriticals(battle, ship, hullOf(target)) : hullOf(target)];
    if (target.sections) {
      const inAFight = isWorthCrippling(battle, ship, target) ? CRIPPLING.sailsInAFight : 0;
      marks.push(
        ...rigging(battle, ship, target, isARace(target) ? CRIPPLING.sails : inAFight),
        ...armament(ship, target),
      );
    }
    if (rangeBetween(ship, target) <= battle.rules.tables.crew.aimRange)
      marks.push(...people(target, intent.stance === "board" && intent.goal === target));
    return marks;
  }

  let known: Map<Ship, Mark[]> | undefined;
  return (target) => {
    const marks = (known ??= new Map<Ship, Mark[]>()).get(target) ?? marksIn(target);
    known.set(target, marks);
    return marks;
  };
}
