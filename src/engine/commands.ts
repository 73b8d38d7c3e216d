import type { Weather, Wind } from "./battle";
import type { Place } from "./crew/groups";
import type { Task } from "./crew/task";
import type { Script } from "./dice/rolls";
import type { Arc } from "./geometry/arcs";
import type { Facing, Hex } from "./geometry/hex";
import type { Improvisation, ImprovisedTarget } from "./improvise/improvisation";
import type { CharacterSheet } from "./people/character";
import type { RuleChanges } from "./rules";
import type { ShipSetup } from "./scenario";
import type { Condition } from "./ships/criticalTable";
import type { DeckState } from "./ships/deckState";
import type { CrewRating, Scale } from "./ships/design";
import type { Modifier } from "./ships/effects";
import type { Part, Section } from "./ships/sections";
import type { Member, Severity, Station, Status } from "./ships/ship";

export const MANEUVERS = ["evade", "hardOver", "cutAcross", "ram"] as const;
export type Maneuver = (typeof MANEUVERS)[number];

export type GunAim = Part | `group:${number}`;
export type Aim = GunAim | `character:${string}`;

export const DECK_OUTCOMES = ["captured", "repelled", "undecided"] as const;
export type DeckOutcome = (typeof DECK_OUTCOMES)[number];

/** The hit points that a group or a character has left after a deck fight. */
export interface Survivor {
  ship: string;
  who: Exclude<Aim, Part>;
  hp: number;
}

/** A station, a gun in a battery, or nowhere in particular. */
export type Post = Station | `battery:${string}` | "none";

/** One line of a firing plan. */
export type Shot =
  | {
      type: "fire";
      battery: string;
      target: string;
      guns?: number;
      by?: string;
      group?: number;
      aim?: GunAim;
    }
  | { type: "broadside"; arc: Arc; target: string; aim?: GunAim };

export type LegendaryDeed =
  | { type: "fire"; battery: string; target: string; aim?: GunAim }
  | { type: "move" }
  | ({ type: "task" } & Task)
  | { type: "pass" };

/** What a ship's people do. They know only what their side can see. */
type ShipCommand = { ship: string } & (
  | /** The change of `level`, and hiding, come in the last hex. */
    { type: "sail"; path: string; maneuver?: Maneuver; level?: number; hide?: boolean }
  | { type: "legendary"; deed: LegendaryDeed }
  | { type: "hold" }
  | Shot
  | ({ type: "task" } & Task)
  | { type: "work"; tasks: Task[] }
  /** The tasks are done first. */
  | { type: "volley"; tasks?: Task[]; plan: Shot[] }
  | { type: "orderAttack"; tasks?: Task[]; plan?: Shot[] }
  | { type: "micromanage"; battery: string; target: string; aim?: GunAim }
  | { type: "demand"; who: Member }
  | { type: "encourage"; who: Member }
  | { type: "motivate"; who: Member }
  | { type: "taunt"; target: string }
  | { type: "speech" }
  | { type: "improveTrim" }
  | { type: "intoTheTops"; target: string }
  | { type: "repair"; section?: Section }
  | { type: "patchUp"; condition: Condition; battery?: string }
  /** `by` is a character's id, or "crew" for NPCs to take a station. */
  | { type: "takeStation"; station: Post; by: string }
  | { type: "cross"; by: string; target: string }
  | { type: "takeToBoats" }
  | { type: "strike" }
  | { type: "flee" }
  | { type: "endTurn" }
);

/** What the GM does, at any time and knowing everything. */
type Edit =
  | { type: "startRound" }
  /** Without `ship` nobody in the battle does it; without `by` the ship's NPC crew do. */
  | {
      type: "improvise";
      ship?: string;
      by?: string;
      action: Improvisation;
      targets: ImprovisedTarget[];
      save?: boolean;
    }
  | {
      type: "damage";
      ship: string;
      amount: number;
      damageType?: string;
      scale?: Scale;
      aim?: Aim;
      area?: boolean;
    }
  | { type: "heal"; ship: string; amount: number; scale?: Scale; aim?: Aim; revive?: boolean }
  | { type: "setWind"; from?: Facing; strength?: Wind["strength"]; level?: number }
  | ({ type: "setWeather" } & Partial<Weather>)
  | { type: "setRules"; rules: RuleChanges }
  | { type: "place"; ship: string; at: Hex; facing?: Facing; level?: number }
  | { type: "addShip"; setup: ShipSetup }
  | { type: "removeShip"; ship: string }
  | { type: "setHidden"; ship: string; hidden: boolean }
  | { type: "editShip"; ship: string; changes: ShipChanges }
  /** Adds the character, or replaces the sheet of the one with that id. */
  | { type: "setCharacter"; ship: string; character: CharacterSheet; hpLeft?: number; station?: Post }
  | { type: "removeCharacter"; ship: string; character: string }
  /** `holder` is a character's id, "crew" or "vacant". */
  | { type: "setStation"; ship: string; station: Station; holder: string }
  | { type: "setCondition"; ship: string; condition: Condition; on: boolean; battery?: string }
  /** `aboard` is the ship that it is to stand on: another, or its own. */
  | { type: "setGroup"; ship: string; group: number; place?: Place; aboard?: string; acted?: boolean }
  | { type: "setGrapple"; ship: string; target: string; on: boolean }
  | { type: "deckFight"; ship: string; outcome: DeckOutcome; survivors?: Survivor[] }
  | { type: "setExhaustion"; ship: string; level: number }
  | { type: "setFailure"; ship: string; system: string; severity: Severity | "none" }
  | { type: "addModifier"; ship: string; modifier: Modifier; who?: Member }
  | { type: "removeModifier"; ship: string; name: string; who?: Member };

export interface ShipChanges extends DeckState {
  name?: string;
  side?: string;
  status?: Status;
  hull?: number;
  maxHull?: number;
  ac?: number;
  threshold?: number;
  armor?: number;
  cores?: number;
  legendary?: number;
  speed?: number;
  way?: number;
  sinksIn?: number;
  materials?: number | null;
  rating?: CrewRating;
  aboard?: number;
}

/** Takes back the command before it and plays that again with fresh dice. */
export type Reroll = { type: "reroll" } & Script;

export type OrderType = ShipCommand["type"];
export type EditType = Edit["type"];
export type Command = (ShipCommand | Edit) & Script;
export type CommandOf<T extends Command["type"]> = Extract<ShipCommand | Edit, { type: T }>;
