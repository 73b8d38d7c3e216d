import type { Breeze, Placing, Weather } from "./battle";
import type { DeckOutcome, Maneuver, Post, ShipChanges } from "./commands";
import type { TaskName } from "./crew/task";
import type { Dice } from "./dice/formula";
import type { D20Purpose, TotalPurpose } from "./dice/rolls";
import type { Outcome } from "./encounter/objectives";
import type { Arc } from "./geometry/arcs";
import type { Pose } from "./geometry/hex";
import type { Character } from "./people/character";
import type { OfficerAction } from "./officers/officer";
import type { RuleChanges } from "./rules";
import type { Condition } from "./ships/criticalTable";
import type { Loyalty } from "./ships/design";
import type { Effect } from "./ships/effects";
import type { Severity, Station, Status, Trim } from "./ships/ship";

export interface Bonus {
  name: string;
  value: number;
}

export interface Target {
  kind: "DC" | "AC";
  value: number;
  /** What the weather has added to a DC. */
  raisedBy?: Bonus[];
}

export interface Person {
  id: string;
  name: string;
}

/** What became of an amount of damage on its way in. */
export interface Blow {
  /** As rolled, in the attacker's scale. */
  dealt: number;
  /** Rolled besides, of a type that the victim is immune to. */
  immune?: number;
  /** In the victim's scale. */
  scaled: number;
  /** What it was multiplied or divided by, if that changed it. */
  ratio?: number;
  /** After resistance or vulnerability, if there was any. */
  felt?: number;
  /** What got through the threshold. */
  taken: number;
  damageType?: string;
  /** The ship that did it. */
  by?: string;
}

/** `course` is its own d4, `crossed` is from a grappled ship, and `spent` is for want of anything left to burn. */
export const FIRE_CAUSES = ["caught", "course", "spread", "crossed", "fought", "spent", "edited"] as const;
type FireCause = (typeof FIRE_CAUSES)[number];

/** Something that happened to, or was done by, one ship. */
export type ShipFact =
  | {
      type: "tested";
      purpose: D20Purpose;
      name: string;
      label: string;
      faces: number[];
      kept: number;
      bonuses: Bonus[];
      advantages: string[];
      disadvantages: string[];
      total: number;
      against?: Target;
      success?: boolean;
      typed: boolean;
    }
  | {
      type: "rolled";
      purpose: TotalPurpose;
      label: string;
      dice: Dice[];
      /** Empty when only the total is known. */
      faces: number[];
      rolled: number;
      bonuses: Bonus[];
      total: number;
      how: "seeded" | "typed" | "maximum";
    }
  | { type: "failedUnsteered"; label: string }
  | {
      type: "moved";
      how: "sail" | "hold" | "pushed" | "placed";
      hexes: number;
      track: Pose[];
      rowed?: boolean;
    }
  /** On a failure `level` is the one that she made for. */
  | { type: "levelChanged"; how: "steered" | "failed" | "fell"; from: number; level: number }
  /** She has hidden herself, and it was seen. */
  | { type: "vanished" }
  | { type: "legendary"; used: boolean; left: number }
  | { type: "trimLost"; trim: Trim }
  | { type: "maneuvered"; maneuver: Maneuver; success: boolean; target?: string }
  | {
      type: "fired";
      how: "gun" | "broadside" | "opportunity" | "improvised" | "closeQuarters";
      weapon: string;
      target: string;
      /** What of her it was aimed at, unless her hull. */
      aim?: string;
      guns: number;
      arc?: Arc;
      result: "miss" | "hit" | "critical";
      gunner?: Person;
    }
  | {
      type: "acted";
      action: OfficerAction;
      station: Station;
      name: string;
      success: boolean;
      on?: string;
      target?: string;
    }
  | ({ type: "damaged"; hull: number } & Blow)
  | ({ type: "wounded"; character: Person; hp: number } & Blow)
  | ({ type: "sectionDamaged"; name: string; left: number } & Blow)
  | ({ type: "groupHurt"; group: number; hp: number; belowDecks: boolean } & Blow)
  | { type: "sectionMended"; name: string; amount: number; left: number }
  | { type: "groupHealed"; group: number; amount: number; hp: number }
  /** By a group, or by these characters. */
  | {
      type: "worked";
      task: TaskName;
      success: boolean;
      group?: number;
      names?: string[];
      on?: string;
      target?: string;
    }
  | { type: "hazard"; hazard: "line" | "boom" | "sailor" }
  | { type: "loyaltyChanged"; loyalty: Loyalty }
  | { type: "burned"; name: string; intensity: number }
  | { type: "fireChanged"; name: string; from: number; to: number; cause: FireCause }
  /** It might have spread to this section, and didn't. */
  | { type: "fireHeld"; name: string }
  | { type: "floodChanged"; change: "sprung" | "stopped" | "rose" | "fell"; leaks: number; stage: number }
  | { type: "grappleChanged"; target: string; on: boolean }
  | { type: "boarded"; group: number; target: string }
  | { type: "groupLost"; group: number }
  | { type: "groupEdited"; group: number }
  | { type: "deckFought"; outcome: DeckOutcome }
  | { type: "mended"; amount: number; hull: number }
  | { type: "healed"; character: Person; amount: number; hp: number }
  | { type: "lifeChanged"; character: Person; life: Character["life"] }
  | { type: "conditionChanged"; condition: Condition; on: boolean; battery?: string }
  | { type: "splintered" }
  | { type: "statusChanged"; status: Status }
  | { type: "settled"; roundsLeft: number }
  | { type: "exhaustionChanged"; level: number }
  | { type: "failureChanged"; system: string; severity: Severity | "none" }
  | { type: "effectAdded"; effect: Effect; on?: string }
  | { type: "effectRemoved"; name: string }
  | { type: "posted"; name: string; post: Post | "vacated"; where: string }
  | { type: "crossed"; character: Person; target: string; success: boolean }
  | { type: "tookToBoats"; saved: number; left: number }
  | { type: "hiddenChanged"; hidden: boolean }
  | { type: "joined" }
  | { type: "arrived" }
  | { type: "removed"; name: string; side: string }
  | { type: "edited"; changes: ShipChanges }
  | { type: "characterChanged"; character: Person; change: "added" | "edited" | "removed" }
  | { type: "turnEnded" };

export type FactOf<T extends ShipFact["type"]> = Extract<ShipFact, { type: T }>;

export type BattleFact =
  | { type: "roundStarted"; round: number }
  | { type: "ordered"; order: (Placing & { name?: string; hiddenBy?: string })[] }
  | { type: "roundEnded"; round: number }
  | { type: "improvised"; action: string; name?: string; hiddenBy?: string }
  | { type: "windChanged"; wind: Breeze; level?: number }
  | { type: "weatherChanged"; weather: Weather }
  | { type: "rulesChanged"; rules: RuleChanges }
  | { type: "rerolled" }
  | ({ type: "decided" } & Outcome);

/** `hiddenBy` is the only side that saw it: her own, while the ship was hidden. */
export type BattleEvent = BattleFact | (ShipFact & { ship: string; hiddenBy?: string });

export type EventOf<T extends BattleEvent["type"]> = Extract<BattleEvent, { type: T }>;
