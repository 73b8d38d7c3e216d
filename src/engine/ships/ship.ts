import type { Facing, Hex } from "../geometry/hex";
import type { Character } from "../people/character";
import type { CrewRating, Design } from "./design";
import type { Effect } from "./effects";

export const STATIONS = ["helm", "masterGunner", "captain", "boatswain", "carpenter"] as const;
export type Station = (typeof STATIONS)[number];

export const STATION_NAMES: Record<Station, string> = {
  helm: "Helm",
  masterGunner: "Master gunner",
  captain: "Captain",
  boatswain: "Boatswain",
  carpenter: "Carpenter",
};

/** Someone aboard whom an order or effect can name. */
export type Member = Station | `battery:${string}` | `character:${string}`;

export const CONDITIONS = [
  "fire",
  "rudderDamage",
  "tornSails",
  "looseCannon",
  "blindingSmoke",
  "wetPowder",
  "fallingRigging",
] as const;
export type Condition = (typeof CONDITIONS)[number];

export const STATUSES = ["active", "disabled", "sinking", "sunk", "struck", "fled", "dead"] as const;
export type Status = (typeof STATUSES)[number];

export const SEVERITIES = ["impaired", "failed"] as const;
export type Severity = (typeof SEVERITIES)[number];

export interface Failure {
  /** "helm", "sails", "battery:ID", or anything else that the GM names. */
  system: string;
  severity: Severity;
}

export interface BatteryState {
  id: string;
  loose: number;
  /** NPC guns fired this round. */
  fired: number;
}

/** What is used up within a round. */
export interface Spent {
  stations: Station[];
  opportunityAttack: boolean;
  /** The master gunner whose Order Attack stands. */
  orderedBy: string | null;
}

export interface Ship {
  id: string;
  name: string;
  side: string;
  design: Design;
  at: Hex;
  facing: Facing;
  /** Hexes in her last move. */
  way: number;
  /** Hexes in a straight line since her last turn, counted no higher than any ship needs. */
  run: number;
  hidden: boolean;
  status: Status;
  hull: number;
  /** In the order suffered. Loose Cannon is listed while any battery has a loose gun. */
  conditions: Condition[];
  exhaustion: number;
  failures: Failure[];
  sinking: { roundsLeft: number; began: number } | null;
  /** `null` if untracked. */
  materials: number | null;
  crew: { rating: CrewRating; aboard: number; inBoats: number };
  characters: Character[];
  /** A character's id, "crew" or "vacant". */
  stations: Record<Station, string>;
  batteries: BatteryState[];
  effects: Effect[];
  /** Those who have an additional action coming. */
  motivated: Member[];
  spent: Spent;
  /** Her own dice stream, so that no other ship's rolls shift hers. */
  dice: number[];
}

export const isCreature = (ship: Ship): boolean => ship.design.kind === "creature";

export const isActive = (ship: Ship): boolean => ship.status === "active";

/** Still on the board, and filling her hex. */
export const isAfloat = ({ status }: Pick<Ship, "status">): boolean =>
  status !== "sunk" && status !== "fled" && status !== "dead";

export const suffers = (ship: Ship, condition: Condition): boolean => ship.conditions.includes(condition);

export const failureOf = (ship: Ship, system: string): Severity | undefined =>
  ship.failures.find((failure) => failure.system === system)?.severity;

export function stateOf(ship: Ship, { id }: { id: string }): BatteryState {
  const state = ship.batteries.find((battery) => battery.id === id);
  if (!state) throw new Error(`${ship.name} keeps no state for battery "${id}".`);
  return state;
}

export const nothingSpent = (): Spent => ({ stations: [], opportunityAttack: false, orderedBy: null });
