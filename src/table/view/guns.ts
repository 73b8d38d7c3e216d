import { firingPlan } from "../../bots";
import {
  ARCS,
  batteryName,
  distance,
  isActive,
  isAfloat,
  preview,
  shotsLeft,
  whySilent,
  type Battle,
  type Ship,
  type Shot,
} from "../../engine";
import { nearest } from "./offers";

/** A line that a firing plan could hold. */
export interface ShotOption {
  shot: Shot;
  weapon: string;
  target: string;
  hexes: number;
  guns: number;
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

export function gunsOf(battle: Battle, ship: Ship): GunsView {
  const { batteries } = ship.design;
  const options = targetsOf(battle, ship).flatMap((target) => {
    const shots: Shot[] = [
      ...ARCS.map((arc): Shot => ({ type: "broadside", arc, target: target.id })),
      ...batteries.map(({ id }): Shot => ({ type: "fire", battery: id, target: target.id })),
    ];
    return shots.flatMap((shot) => {
      const result = preview(battle, { ...shot, ship: ship.id });
      const guns = result.status === "possible" ? result.shots?.[0]?.guns : undefined;
      return guns
        ? [
            {
              shot,
              guns,
              weapon: weaponOf(ship, shot),
              target: target.name,
              hexes: distance(ship.at, target.at),
            },
          ]
        : [];
    });
  });
  const idle = batteries
    .filter(({ id }) => !options.some(({ shot }) => shot.type === "fire" && shot.battery === id))
    .map((battery) => ({
      battery: battery.id,
      reason: shotsLeft(ship, battery) === 0 ? whySilent(ship, battery) : "No enemy is in its arc and reach.",
    }));
  const ordered = preview(battle, { type: "orderAttack", ship: ship.id }).status === "possible";
  return { plan: firingPlan(battle, ship), options, ordered, idle };
}
