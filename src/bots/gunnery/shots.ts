import {
  attempt,
  Refusal,
  rehearse,
  type Battle,
  type Ship,
  type Shot,
  type ShotForecast,
} from "../../engine";
import { atShipScale } from "../strength";
import { sumOf } from "../suggestion";

/** Shots at one target, and what they should do to her in ship-scale points. */
export interface Salvo {
  target: Ship;
  shots: Shot[];
  damage: number;
  /** The damage that isn't wasted on a hull that is already gone. */
  harm: number;
}

/** A shot with less chance than this only slows the table down. */
const HOPELESS_CHANCE = 0.02;

export const isHopeless = ({ chances }: ShotForecast): boolean => Math.max(...chances) < HOPELESS_CHANCE;

export function weighShots(target: Ship, forecasts: readonly ShotForecast[], hullLeft = target.hull) {
  // One great blow is wasted past her last hull point, and is all or nothing; separate guns each have a try.
  const useful = sumOf(forecasts, ({ damage, chances }) =>
    Math.min(damage, hullLeft * sumOf(chances, (chance) => chance)),
  );
  const allMiss = forecasts.flatMap(({ chances }) => chances).reduce((all, chance) => all * (1 - chance), 1);
  return {
    damage: atShipScale(
      target,
      sumOf(forecasts, ({ damage }) => damage),
    ),
    harm: atShipScale(target, Math.min(useful, hullLeft * (1 - allMiss))),
  };
}

/** None if the engine refuses the shots, or if they aren't worth the powder. */
export function trySalvo(
  battle: Battle,
  ship: Ship,
  target: Ship,
  shots: Shot[],
  hullLeft = target.hull,
): Salvo[] {
  const forecasts = attempt(() => rehearse(battle, ship, shots));
  if (forecasts instanceof Refusal || forecasts.every(isHopeless)) return [];
  const weighed = weighShots(target, forecasts, hullLeft);
  return weighed.damage > 0 ? [{ target, shots, ...weighed }] : [];
}
