import type { BattleEvent } from "./schema/saved/events";

export type { BattleEvent, Blow, Bonus, Person, Target } from "./schema/saved/events";

/** `course` is its own d4, `crossed` is from a grappled ship, and `spent` is for want of anything left to burn. */
export const FIRE_CAUSES = ["caught", "course", "spread", "crossed", "fought", "spent", "edited"] as const;

type Unsigned<Event> = Event extends { ship: string } ? Omit<Event, "ship" | "hiddenBy"> : never;

/** Something that happened to, or was done by, one ship. */
export type ShipFact = Unsigned<BattleEvent>;
export type FactOf<T extends ShipFact["type"]> = Extract<ShipFact, { type: T }>;

export type BattleFact = Exclude<BattleEvent, { ship: string }>;

export type EventOf<T extends BattleEvent["type"]> = Extract<BattleEvent, { type: T }>;
