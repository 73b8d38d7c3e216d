import type { Wind } from "./battle";
import type { Script } from "./dice/rolls";
import type { Arc } from "./geometry/arcs";
import type { Facing, Hex } from "./geometry/hex";
import type { Improvisation, ImprovisedTarget } from "./improvise/improvisation";
import type { CharacterSheet } from "./people/character";
import type { Rules } from "./rules";
import type { ShipSetup } from "./scenario";
import type { CrewRating, Scale } from "./ships/design";
import type { Modifier } from "./ships/effects";
import type { Condition, Member, Severity, Station, Status } from "./ships/ship";

export const MANEUVERS = ["evade", "hardOver", "cutAcross", "ram"] as const;
export type Maneuver = (typeof MANEUVERS)[number];

export type Aim = "hull" | `character:${string}`;

/** A station, a gun in a battery, or nowhere in particular. */
export type Post = Station | `battery:${string}` | "none";

/** One line of a firing plan. */
export type Shot =
  | { type: "fire"; battery: string; target: string; guns?: number; by?: string; aim?: "hull" }
  | { type: "broadside"; arc: Arc; target: string; aim?: "hull" };

/** What a ship's people do. They know only what their side can see. */
type Order = { ship: string } & (
  | { type: "sail"; path: string; maneuver?: Maneuver }
  | { type: "hold" }
  | Shot
  | { type: "volley"; plan: Shot[] }
  | { type: "orderAttack"; plan?: Shot[] }
  | { type: "micromanage"; battery: string; target: string; aim?: "hull" }
  | { type: "demand"; who: Member }
  | { type: "encourage"; who: Member }
  | { type: "motivate"; who: Member }
  | { type: "taunt"; target: string }
  | { type: "speech" }
  | { type: "improveTrim" }
  | { type: "intoTheTops"; target: string }
  | { type: "repair" }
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
  | { type: "damage"; ship: string; amount: number; damageType?: string; scale?: Scale; aim?: Aim }
  | { type: "heal"; ship: string; amount: number; scale?: Scale; aim?: Aim }
  | { type: "setWind"; from: Facing; strength?: Wind["strength"] }
  | { type: "setRules"; rules: Partial<Omit<Rules, "preset">> }
  | { type: "place"; ship: string; at: Hex; facing?: Facing }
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
  | { type: "setExhaustion"; ship: string; level: number }
  | { type: "setFailure"; ship: string; system: string; severity: Severity | "none" }
  | { type: "addModifier"; ship: string; modifier: Modifier; who?: Member }
  | { type: "removeModifier"; ship: string; name: string; who?: Member };

export interface ShipChanges {
  name?: string;
  side?: string;
  status?: Status;
  hull?: number;
  maxHull?: number;
  ac?: number;
  speed?: number;
  way?: number;
  sinksIn?: number;
  materials?: number | null;
  rating?: CrewRating;
  aboard?: number;
}

/** Takes back the command before it and plays that again with fresh dice. */
export type Reroll = { type: "reroll" } & Script;

export type OrderType = Order["type"];
export type EditType = Edit["type"];
export type Command = (Order | Edit) & Script;
export type CommandOf<T extends Command["type"]> = Extract<Order | Edit, { type: T }>;
