import type { Battle } from "../battle";
import type { Maneuver } from "../commands";
import { bestOpportunity } from "../gunnery/opportunity";
import type { CourseForecast } from "../play";
import type { Ship } from "../ships/ship";
import { handlingFor } from "./courses";
import { enemiesPassed } from "./passage";
import { poseOf, type Leg } from "./steering";

export function forecastCourse(battle: Battle, ship: Ship, legs: Leg[], maneuver?: Maneuver): CourseForecast {
  const { hexes = 0, cost = 0 } = legs.at(-1) ?? {};
  const enemies = enemiesPassed(battle, ship, legs);
  const opportunities = [...new Set(enemies)].flatMap((enemy) => {
    const odds = bestOpportunity(enemy, { ...ship, way: hexes });
    const unlessCut = maneuver === "cutAcross" && enemies.lastIndexOf(enemy) === 0;
    return odds ? [{ ship: enemy.id, chance: odds.chance, damage: odds.damage, unlessCut }] : [];
  });
  const { allowance } = handlingFor(battle, ship, maneuver);
  return { track: legs.map(poseOf), hexes, cost, allowance, ifFailed: null, opportunities };
}
