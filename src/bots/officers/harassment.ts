import { obstruction, rangeBetween, type Ship } from "../../engine";
import type { Situation } from "../situation";
import { fightingRange, weightOfBattery, weightOfMetal } from "../strength";
import { sumOf } from "../suggestion";
import { hasTurnToCome } from "../timing";

/** Shares of an enemy's gunfire. They are small because she can often spend the setback on a lesser roll. */
const SPOILED = { aboutToFire: 0.12, later: 0.04 };
/** Past this many of her range increments an enemy isn't worth harassing. */
const INCREMENTS_OF_CONCERN = 2;

/** Her next roll is at a disadvantage, whoever makes it. */
export const isRattled = ({ effects }: Ship): boolean =>
  effects.some(({ until, edge, who }) => until === "used" && edge === "disadvantage" && !who);

/** What it gains to put an enemy's next roll at a disadvantage. */
export function worthOfRattling({ battle, ship }: Situation, enemy: Ship): number {
  const far = rangeBetween(ship, enemy) > INCREMENTS_OF_CONCERN * fightingRange(enemy);
  if (ship.hidden || far || isRattled(enemy)) return 0;
  const bearing = sumOf(enemy.design.batteries, (battery) =>
    obstruction(battle, enemy, battery, ship) ? 0 : weightOfBattery(enemy, battery),
  );
  const now = hasTurnToCome(battle, enemy, undefined, "action") ? bearing * SPOILED.aboutToFire : 0;
  return Math.max(now, weightOfMetal(enemy) * SPOILED.later);
}
