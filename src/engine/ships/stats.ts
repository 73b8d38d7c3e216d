import type { Battle } from "../battle";
import { handsLeft } from "../crew/complement";
import { abilityModifier, CREW_RATINGS } from "./design";
import { bonusOn } from "./effects";
import { isDestroyed, type Part } from "./sections";
import { isActive, isCreature, isMadeFast, type Ship } from "./ship";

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

const LOST_HELM = 2;

/** The rest have the hull's. */
const OWN_AC: Partial<Record<Part, number>> = { sails: 12, masts: 18, helm: 18 };

type Ruled = Pick<Battle, "rules">;

const floodPenalty = ({ rules }: Ruled, ship: Ship) => ship.floodStage * rules.tables.floodStage.dex;

const helmPenalty = (ship: Ship) => (isDestroyed(ship, "helm") ? LOST_HELM : 0);

export const dexModifier = (battle: Ruled, ship: Ship): number =>
  abilityModifier(ship.design.abilities.dex) - floodPenalty(battle, ship) - helmPenalty(ship);

export function armorClass(battle: Ruled, ship: Ship, part: Part = "hull"): number {
  const base = (OWN_AC[part] ?? ship.design.ac - helmPenalty(ship)) - floodPenalty(battle, ship);
  return base + bonusOn(ship, "ac");
}

export function maxHull({ design, exhaustion }: Pick<Ship, "design" | "exhaustion">): number {
  if (exhaustion >= EXHAUSTION.noHull) return 0;
  return exhaustion >= EXHAUSTION.halfHull ? Math.floor(design.hull / 2) : design.hull;
}

export const maneuverabilityFor = (dexModifier: number): number =>
  Math.min(WORST_MANEUVERABILITY, Math.max(0, WORST_MANEUVERABILITY - dexModifier));

/** Hexes that she must run straight before each turn. */
export const maneuverability = (battle: Ruled, ship: Ship): number =>
  maneuverabilityFor(dexModifier(battle, ship));

export const isStationary = (ship: Ship): boolean =>
  !isCreature(ship) && (ship.way === 0 || !isActive(ship) || isMadeFast(ship));

export const crewRating = (ship: Ship): number => CREW_RATINGS[ship.crew.rating];

/** Below her minimum complement, NPC stations are vacant and NPC guns silent. */
export const hasCrew = (ship: Ship): boolean =>
  handsLeft(ship) >= Math.max(1, ship.design.crew.min) || isCreature(ship);
