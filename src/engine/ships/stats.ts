import { LIMITS } from "../limits";
import { abilityModifier, CREW_RATINGS } from "./design";
import { effectsOn, type Modified } from "./effects";
import { failureOf, isActive, isCreature, suffers, type Ship } from "./ship";

/** The level of exhaustion at which each penalty begins. */
export const EXHAUSTION = {
  sailing: 1,
  halfSpeed: 2,
  attacksAndSaves: 3,
  halfHull: 4,
  noSpeed: 5,
  noHull: 6,
} as const;

export const WORST_MANEUVERABILITY = 5;

const bonusTo = (ship: Ship, on: Modified) =>
  effectsOn(ship, on).reduce((sum, { bonus = 0 }) => sum + bonus, 0);

export const armorClass = (ship: Ship): number => ship.design.ac + bonusTo(ship, "ac");

export function maxHull({ design, exhaustion }: Pick<Ship, "design" | "exhaustion">): number {
  if (exhaustion >= EXHAUSTION.noHull) return 0;
  return exhaustion >= EXHAUSTION.halfHull ? Math.floor(design.hull / 2) : design.hull;
}

export function speedOf(ship: Ship): number {
  const sails = failureOf(ship, "sails");
  const stopped =
    ship.hull === 0 || ship.design.speed === 0 || ship.exhaustion >= EXHAUSTION.noSpeed || sails === "failed";
  if (stopped) return 0;
  const halvings = [
    suffers(ship, "tornSails"),
    ship.exhaustion >= EXHAUSTION.halfSpeed,
    sails === "impaired",
  ];
  const speed = (ship.design.speed + bonusTo(ship, "speed")) / 2 ** halvings.filter(Boolean).length;
  return Math.min(LIMITS.boostedSpeed, Math.max(1, Math.floor(speed)));
}

/** Hexes that she must run straight before each turn. */
export function maneuverability({ design }: Pick<Ship, "design">): number {
  return Math.min(
    WORST_MANEUVERABILITY,
    Math.max(0, WORST_MANEUVERABILITY - abilityModifier(design.abilities.dex)),
  );
}

export const isStationary = (ship: Ship): boolean => !isCreature(ship) && (ship.way === 0 || !isActive(ship));

export const crewRating = (ship: Ship): number => CREW_RATINGS[ship.crew.rating];

/** Below her minimum complement, NPC stations are vacant and NPC guns silent. */
export const hasCrew = (ship: Ship): boolean =>
  isCreature(ship) || (ship.crew.aboard > 0 && ship.crew.aboard >= ship.design.crew.min);
