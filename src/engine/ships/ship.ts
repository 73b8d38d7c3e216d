import type { Group } from "../crew/groups";
import type { Facing, Hex } from "../geometry/hex";
import type { Character } from "../people/character";
import type { Condition } from "./criticalTable";
import type { CrewRating, Design, Loyalty } from "./design";
import type { Effect } from "./effects";
import type { Section } from "./sections";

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
export type Member = Station | `battery:${string}` | `character:${string}` | `group:${number}`;

export const STATUSES = [
  "active",
  "disabled",
  "sinking",
  "sunk",
  "struck",
  "captured",
  "fled",
  "dead",
] as const;
export type Status = (typeof STATUSES)[number];

export const hasYielded = (status: Status): status is "struck" | "captured" =>
  status === "struck" || status === "captured";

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
  /** Counts only where the rules have sections. */
  hp: number;
  /** The group, or the first of three characters, that works it this round. */
  mannedBy: Member | null;
  /** Loading tasks that it still needs, and whether it was this round that it was emptied. */
  loading: number;
  discharged: boolean;
  /** Guns that hold heated shot. */
  heated: number;
}

/** From best to worst. */
export const TRIMS = ["trimmed", "loose", "tacked"] as const;
export type Trim = (typeof TRIMS)[number];

export const MOORINGS = ["anchor", "shore"] as const;
export type Mooring = (typeof MOORINGS)[number];

/** The flood stage at which she sinks. */
export const FOUNDERS_AT = 5;

export interface Crew {
  rating: CrewRating;
  loyalty: Loyalty;
  /** On her books. The groups' losses come off this. */
  aboard: number;
  /** Those who have abandoned her. */
  inBoats: number;
  /** The fallen who are no longer on her books. */
  lost: number;
  /** Places in the boats that she has launched. */
  seatsAway: number;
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
  level: number;
  /** Hexes in her last move. */
  way: number;
  /** Hexes in a straight line since her last turn, counted no higher than any ship needs. */
  run: number;
  hidden: boolean;
  /** The last round in which she gave herself away or was found. */
  seenIn: number | null;
  legendaryLeft: number;
  status: Status;
  hull: number;
  /** `null` for a creature, and where the rules have no sections. */
  sections: { sails: number; helm: number } | null;
  fires: { section: Section; intensity: number }[];
  /** The round in which each opened, oldest first. */
  leaks: number[];
  floodStage: number;
  trim: Trim;
  furled: boolean;
  /** Who has the oars for her next move. */
  rowers: "strong" | "weak" | null;
  /** Her last move was under oars. */
  rowed: boolean;
  /** The last round in which she turned. */
  turnedIn: number | null;
  mooring: Mooring | null;
  /** The ships that she is lashed to. */
  grapples: string[];
  /** The ship that launched her. */
  boatOf: string | null;
  /** In the order suffered. Loose Cannon is listed while any battery has a loose gun. */
  conditions: Condition[];
  exhaustion: number;
  failures: Failure[];
  /** `yielded` is how she had left the fight before that, if she had. */
  sinking: { roundsLeft: number; began: number; yielded?: "struck" | "captured" } | null;
  /** `null` if untracked. */
  materials: number | null;
  crew: Crew;
  groups: Group[];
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

export const isMadeFast = (ship: Ship): boolean => ship.mooring !== null || ship.grapples.length > 0;

export function comeToRest(ship: Ship): void {
  ship.way = 0;
  ship.run = 0;
}

export const suffers = ({ conditions }: Ship, condition: Condition): boolean =>
  conditions.length > 0 && conditions.includes(condition);

export const failureOf = ({ failures }: Ship, system: string): Severity | undefined =>
  failures.length === 0 ? undefined : failures.find((failure) => failure.system === system)?.severity;

export const batteryFailureOf = (ship: Ship, { id }: { id: string }): Severity | undefined =>
  ship.failures.length === 0 ? undefined : failureOf(ship, `battery:${id}`);

export function stateOf(ship: Ship, { id }: { id: string }): BatteryState {
  for (const state of ship.batteries) if (state.id === id) return state;
  throw new Error(`${ship.name} keeps no state for battery "${id}".`);
}

export const nothingSpent = (): Spent => ({ stations: [], opportunityAttack: false, orderedBy: null });
