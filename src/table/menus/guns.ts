import { firingPlan } from "../../bots";
import { upperFirst } from "../../common/words";
import {
  aimsAt,
  ARCS,
  armorOf,
  batteryName,
  handAt,
  isActive,
  isAfloat,
  isTurnOf,
  preview,
  rangeBetween,
  rehearseWork,
  shotsLeft,
  underCap,
  victimAt,
  victimName,
  whySilent,
  worksAt,
  type Battery,
  type Battle,
  type Command,
  type GunAim,
  type Ship,
  type Shot,
  type Task,
} from "../../engine";
import { nearest, withShip, type CandidateCommand } from "./offers";

/** A line that a firing plan could hold. */
export interface ShotOption {
  shot: Shot;
  weapon: string;
  target: string;
  hexes: number;
  guns: number;
  /** Each gun makes its own attack roll. */
  oneByOne: boolean;
  /** What of her it can be laid on, the hull first. */
  aims: { aim: GunAim; label: string }[];
}

export interface GunsView {
  /** The bot's best plan, for the GM to change. */
  plan: Shot[];
  options: ShotOption[];
  /** The master gunner can order the plan. Otherwise the guns fire it unordered. */
  ordered: boolean;
  /** Batteries with nothing to fire at, and why. */
  idle: { battery: string; reason: string }[];
}

/** Enemies still fighting come first; a prize can be fired on, but never by default. */
export function targetsOf(battle: Battle, ship: Ship): Ship[] {
  const foes = battle.ships.filter((other) => other.side !== ship.side && isAfloat(other));
  return [
    ...nearest(ship, foes.filter(isActive)),
    ...nearest(
      ship,
      foes.filter((foe) => !isActive(foe)),
    ),
  ];
}

export const weaponOf = (ship: Ship, shot: Shot): string => {
  if (shot.type === "broadside") return batteryName({ name: "Broadside", mount: shot.arc });
  const battery = ship.design.batteries.find(({ id }) => id === shot.battery);
  return battery ? batteryName(battery) : shot.battery;
};

function aimLabel(battle: Battle, target: Ship, aim: GunAim): string {
  const victim = victimAt(target, aim);
  return `${upperFirst(victimName(victim) ?? "hull")} · AC ${armorOf(battle, victim)}`;
}

/** A shot at her hull, and then at each other part of her. */
export const aimed = (
  battle: Battle,
  target: Ship,
  label: string,
  fire: (at: { target: string; aim?: GunAim }) => Command,
): CandidateCommand[] =>
  aimsAt(target).map((aim) =>
    aim === "hull"
      ? [label, fire({ target: target.id })]
      : [aimLabel(battle, target, aim), fire({ target: target.id, aim }), `${label}, aimed`],
  );

/** One gun of each battery, at each part of each target. */
export const singleShots = (
  battle: Battle,
  ship: Ship,
  fire: (shot: { battery: string; target: string; aim?: GunAim }) => Command,
): CandidateCommand[] =>
  targetsOf(battle, ship).flatMap((target) =>
    ship.design.batteries.flatMap((battery) =>
      aimed(battle, target, `${batteryName(battery)} at ${target.name}`, (at) =>
        fire({ battery: battery.id, ...at }),
      ),
    ),
  );

function whyIdle(battle: Battle, ship: Ship, battery: Battery): string {
  if (shotsLeft(ship, battery) === 0) return whySilent(ship, battery);
  if (!worksAt(battery, ship.level)) return "It can't fire under water.";
  return underCap(battle, ship, [battery]).length === 0
    ? "She has fired all the batteries that her class allows."
    : "No enemy is in its arc and reach.";
}

/** What her guns can do with the hands that these tasks leave. */
export function gunsOf(battle: Battle, before: Ship, tasks: Task[]): GunsView {
  const worked = rehearseWork(battle, before, tasks).after;
  const ordered =
    preview(withShip(battle, worked), { type: "orderAttack", ship: before.id }).status === "possible";
  const orderedBy = ordered
    ? (handAt(worked, "masterGunner")?.character?.id ?? null)
    : worked.spent.orderedBy;
  if (orderedBy === null && !isTurnOf(battle, before, undefined)) return NO_GUNS;
  const ship = { ...worked, spent: { ...worked.spent, orderedBy } };
  const then = withShip(battle, ship);
  const { batteries } = ship.design;
  const trial = (shot: Shot) => preview(then, { ...shot, ship: ship.id });
  const options = targetsOf(battle, ship).flatMap((target) => {
    const shots: Shot[] = [
      ...ARCS.map((arc): Shot => ({ type: "broadside", arc, target: target.id })),
      ...batteries.map(({ id }): Shot => ({ type: "fire", battery: id, target: target.id })),
    ];
    return shots.flatMap((shot) => {
      const result = trial(shot);
      const { guns, chances = [] } = (result.status === "possible" ? result.shots?.[0] : undefined) ?? {};
      if (!guns) return [];
      const aims = aimsAt(target)
        .filter((aim) => aim === "hull" || trial({ ...shot, aim }).status === "possible")
        .map((aim) => ({ aim, label: aimLabel(battle, target, aim) }));
      const hexes = rangeBetween(ship, target);
      return [
        {
          shot,
          guns,
          aims,
          hexes,
          oneByOne: chances.length > 1,
          weapon: weaponOf(ship, shot),
          target: target.name,
        },
      ];
    });
  });
  const idle = batteries
    .filter(({ id }) => !options.some(({ shot }) => shot.type === "fire" && shot.battery === id))
    .map((battery) => ({ battery: battery.id, reason: whyIdle(battle, ship, battery) }));
  return { plan: firingPlan(then, ship), options, ordered, idle };
}

export const NO_GUNS: GunsView = { plan: [], options: [], ordered: false, idle: [] };
