import type { Bonus } from "./events";
import { sameHex, type Facing, type Hex } from "./geometry/hex";
import type { Terrain } from "./geometry/terrain";
import { refuse } from "./refusal";
import type { Rules } from "./rules";
import { isActive, isAfloat, type Ship } from "./ships/ship";

export const WIND_STRENGTHS = ["calm", "light", "moderate", "strong", "gale"] as const;

export interface Wind {
  from: Facing;
  strength: (typeof WIND_STRENGTHS)[number];
}

export interface Weather {
  /** Every section is wet. */
  rain: boolean;
  /** What the GM adds to the DC of crew checks, by name. */
  modifiers: Bonus[];
}

export const FAIR_WEATHER: Weather = { rain: false, modifiers: [] };

export type Phase = "helm" | "action" | "between";

export interface Turn {
  ship: string;
  phase: "helm" | "action";
}

export interface Placing {
  ship: string;
  /** `null` for a ship that joined after it was rolled. */
  initiative: number | null;
}

/** The whole state of play, as plain JSON. */
export interface Battle {
  seed: number;
  rules: Rules;
  wind: Wind;
  weather: Weather;
  terrain: Terrain;
  ships: Ship[];
  /** 0 before the first. */
  round: number;
  phase: Phase;
  /** This round's order, first to act first. */
  order: Placing[];
  /** What is left of the round, starting with the turn in progress. */
  turns: Turn[];
}

export const findShip = (battle: Battle, id: string | undefined): Ship | undefined =>
  battle.ships.find((ship) => ship.id === id);

export const shipNamed = (battle: Battle, id: string): Ship =>
  findShip(battle, id) ?? refuse(`There is no ship "${id}" in sight.`);

export const actingShip = (battle: Battle): Ship | undefined => findShip(battle, battle.turns[0]?.ship);

export const shipAt = (battle: Battle, hex: Hex): Ship | undefined =>
  battle.ships.find((ship) => sameHex(ship.at, hex) && isAfloat(ship));

/** Her enemies that are still in the fight. */
export const enemiesOf = (battle: Battle, ship: Ship): Ship[] =>
  battle.ships.filter((other) => other.side !== ship.side && isActive(other));

/** The battle without the ships hidden from a side. It shares the ships that are left with the original. */
export function seenBy(battle: Battle, side: string): Battle {
  const unseen = new Set(
    battle.ships.filter((ship) => ship.hidden && ship.side !== side).map(({ id }) => id),
  );
  if (unseen.size === 0) return battle;
  return {
    ...battle,
    ships: battle.ships.filter(({ id }) => !unseen.has(id)),
    order: battle.order.filter(({ ship }) => !unseen.has(ship)),
    turns: battle.turns.filter(({ ship }) => !unseen.has(ship)),
  };
}

/** `null` while two sides have an active ship. Commands are still accepted afterwards, so a GM can play on. */
export function outcomeOf(battle: Battle): { winner: string | null } | null {
  const sides = [...new Set(battle.ships.filter(isActive).map(({ side }) => side))];
  return sides.length > 1 ? null : { winner: sides[0] ?? null };
}
