import { isKnownTo, type Objective } from "./encounter/objectives";
import type { Reinforcement, WindShift } from "./encounter/schedule";
import type { Bonus } from "./events";
import { sameHex, type Facing, type Hex } from "./geometry/hex";
import type { Terrain } from "./geometry/terrain";
import type { Character } from "./people/character";
import { refuse } from "./refusal";
import type { Rules } from "./rules";
import { isActive, isAfloat, type Ship } from "./ships/ship";

export const WIND_STRENGTHS = ["calm", "light", "moderate", "strong", "gale"] as const;

export interface Breeze {
  from: Facing;
  strength: (typeof WIND_STRENGTHS)[number];
}

export interface Wind extends Breeze {
  /** The flying levels that have a wind of their own. */
  aloft?: (Breeze & { level: number })[];
}

export interface Weather {
  /** Every section is wet. */
  rain: boolean;
  /** What the GM adds to the DC of crew checks, by name. */
  modifiers: Bonus[];
}

export const FAIR_WEATHER: Weather = { rain: false, modifiers: [] };

export type Phase = "helm" | "action" | "turn" | "between";

/** In initiative order it is one character's, known by their home ship, or else the NPC crew's. */
export interface Turn {
  ship: string;
  phase: "helm" | "action" | "turn";
  character?: string;
}

export interface Placing {
  ship: string;
  character?: string;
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
  /** The ships that may take a legendary action before anything else is done. */
  openings: string[];
  objectives: Objective[];
  /** The objective that won the battle, if one has. */
  attained: Objective | null;
  /** What is still to come, which no side knows of. */
  reinforcements: Reinforcement[];
  windShifts: WindShift[];
}

export const findShip = (battle: Battle, id: string | undefined): Ship | undefined =>
  battle.ships.find((ship) => ship.id === id);

export const shipNamed = (battle: Battle, id: string): Ship =>
  findShip(battle, id) ?? refuse(`There is no ship "${id}" in sight.`);

/** A character by their home ship, and the ship that they are aboard. */
export function whereabouts(
  { ships }: Pick<Battle, "ships">,
  home: string,
  id: string | undefined,
): { aboard: Ship; character: Character } | undefined {
  for (const aboard of id === undefined ? [] : ships) {
    const character = aboard.characters.find((other) => other.id === id && other.home === home);
    if (character) return { aboard, character };
  }
  return undefined;
}

/** The character whose turn it is, in initiative order. */
export const actorOf = (battle: Battle): Character | undefined => {
  const [turn] = battle.turns;
  return turn && whereabouts(battle, turn.ship, turn.character)?.character;
};

/** A character's turn is that of the ship they are aboard, unless she is an enemy. */
export function shipTaking(battle: Battle, turn: Turn | undefined): Ship | undefined {
  const home = findShip(battle, turn?.ship);
  const aboard = home && whereabouts(battle, home.id, turn?.character)?.aboard;
  return aboard && aboard.side === home.side && isActive(aboard) ? aboard : home;
}

export const actingShip = (battle: Battle): Ship | undefined => shipTaking(battle, battle.turns[0]);

export const shipAt = (battle: Battle, hex: Hex, level: number): Ship | undefined =>
  battle.ships.find((ship) => ship.level === level && sameHex(ship.at, hex) && isAfloat(ship));

/** Her enemies that are still in the fight. */
export const enemiesOf = (battle: Battle, ship: Ship): Ship[] =>
  battle.ships.filter((other) => other.side !== ship.side && isActive(other));

/** The battle without what is kept from a side. It shares the ships that are left with the original. */
export function seenBy(battle: Battle, side: string): Battle {
  const isUnseen = (ship: Ship) => ship.hidden && ship.side !== side;
  const planned = battle.objectives.length + battle.reinforcements.length + battle.windShifts.length;
  if (planned === 0 && !battle.ships.some(isUnseen)) return battle;
  const unseen = new Set(battle.ships.filter(isUnseen).map(({ id }) => id));
  const ships = battle.ships.filter(({ id }) => !unseen.has(id));
  const isKnown = (objective: Objective) => isKnownTo(side, ships, objective);
  return {
    ...battle,
    ships,
    objectives: battle.objectives.filter(isKnown),
    reinforcements: [],
    windShifts: [],
    order: battle.order.filter(({ ship }) => !unseen.has(ship)),
    turns: battle.turns.filter(({ ship }) => !unseen.has(ship)),
    openings: battle.openings.filter((ship) => !unseen.has(ship)),
  };
}

/** The same, except that whose turn it is stays true even when it is a hidden ship's. */
export function seenInTurnBy(battle: Battle, side: string): Battle {
  const seen = seenBy(battle, side);
  return seen === battle ? battle : { ...seen, turns: battle.turns };
}
