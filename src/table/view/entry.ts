import type { Topic } from "../../content";
import type { BattleEvent, EventOf, ShipFact } from "../../engine";
import type { Sight } from "./sight";

export type Roll = EventOf<"tested"> | EventOf<"rolled">;

/** One thing that happened, with the rolls and consequences that explain it. */
export interface LogEntry {
  kind: "round" | "line" | "gm";
  text: string;
  /** The side of the ship that it is about. */
  side?: string;
  topic?: Topic;
  /** The round that it heads. */
  round?: number;
  details: (Roll | string)[];
  /** What its first blow did. */
  damage?: number;
  /** The GM rolled again, so this no longer stands. */
  rerolled: boolean;
}

/** Who the log is written for. */
export interface Reader {
  sight: Sight;
  nameOf(ship: string): string;
  sideOf(ship: string): string | undefined;
  /** The ship that an event is about. What a character does or suffers on another deck belongs to their own. */
  subjectOf(event: ShipFact & { ship: string }): string;
  flies(ship: string): boolean;
  /** Whether they may know this ship's numbers. */
  knows(ship: string): boolean;
  /** Whether they may know what her own side keeps to itself, even when the numbers are open. */
  owns(ship: string): boolean;
}

export const isRoll = (event: BattleEvent): event is Roll =>
  event.type === "tested" || event.type === "rolled";
