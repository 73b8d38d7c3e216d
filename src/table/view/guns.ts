import { firingPlan } from "../../bots";
import {
  aimsAt,
  ARCS,
  armorOf,
  batteryName,
  distance,
  isActive,
  isAfloat,
  preview,
  rehearseWork,
  shotsLeft,
  victimAt,
  victimName,
  whySilent,
  type Battle,
  type GunAim,
  type Ship,
  type Shot,
  type Task,
} from "../../engine";
import { upperFirst } from "../log";
import { nearest } from "./offers";

/** A line that a firing plan could hold. */
export interface ShotOption {
  shot: Shot;
  weapon: string;
  target: string;
  hexes: number;
  guns: number;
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

export function aimLabel(battle: Battle, target: Ship, aim: GunAim): string {
  const victim = victimAt(target, aim);
  return `${upperFirst(victimName(victim) ?? "hull")} · AC ${armorOf(battle, victim)}`;
}

/** What her guns can do with the hands that these tasks leave. */
export function gunsOf(battle: Battle, before: Ship, tasks: Task[]): GunsView {
  const ship = rehearseWork(battle, before, tasks).after;
  const then = { ...battle, ships: battle.ships.map((other) => (other === before ? ship : other)) };
  const { batteries } = ship.design;
  const trial = (shot: Shot) => preview(then, { ...shot, ship: ship.id });
  const options = targetsOf(battle, ship).flatMap((target) => {
    const shots: Shot[] = [
      ...ARCS.map((arc): Shot => ({ type: "broadside", arc, target: target.id })),
      ...batteries.map(({ id }): Shot => ({ type: "fire", battery: id, target: target.id })),
    ];
    return shots.flatMap((shot) => {
      const result = trial(shot);
      const guns = result.status === "possible" ? result.shots?.[0]?.guns : undefined;
      if (!guns) return [];
      const aims = aimsAt(target)
        .filter((aim) => aim === "hull" || trial({ ...shot, aim }).status === "possible")
        .map((aim) => ({ aim, label: aimLabel(battle, target, aim) }));
      const hexes = distance(ship.at, target.at);
      return [{ shot, guns, aims, hexes, weapon: weaponOf(ship, shot), target: target.name }];
    });
  });
  const idle = batteries
    .filter(({ id }) => !options.some(({ shot }) => shot.type === "fire" && shot.battery === id))
    .map((battery) => ({
      battery: battery.id,
      reason: shotsLeft(ship, battery) === 0 ? whySilent(ship, battery) : "No enemy is in its arc and reach.",
    }));
  const ordered = preview(then, { type: "orderAttack", ship: ship.id }).status === "possible";
  return { plan: firingPlan(then, ship), options, ordered, idle };
}

export const NO_GUNS: GunsView = { plan: [], options: [], ordered: false, idle: [] };
