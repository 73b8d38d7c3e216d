import type { Weather, Wind } from "./battle";
import type { Objective } from "./encounter/objectives";
import type { WindShift } from "./encounter/schedule";
import type { Facing, Hex } from "./geometry/hex";
import type { Terrain } from "./geometry/terrain";
import type { CharacterSheet } from "./people/character";
import type { Rules } from "./rules";
import type { CrewRating, Design } from "./ships/design";
import type { Station } from "./ships/ship";
import type { EntryState } from "./schema/state";

export type { EntryState } from "./schema/state";

export interface ShipSetup {
  id: string;
  name: string;
  side: string;
  design: Design;
  at: Hex;
  facing: Facing;
  /** The lowest that an airship flies at, and otherwise the surface, if absent. */
  level?: number;
  /** Her speed if absent. */
  way?: number;
  hidden?: boolean;
  /** Untracked if absent. */
  materials?: number;
  /** The design's if absent. */
  rating?: CrewRating;
  characters?: CharacterSheet[];
  /** A character's id, "crew" (the default) or "vacant". */
  stations?: Partial<Record<Station, string>>;
  /** Battery ids, by character id. */
  gunners?: Record<string, string>;
  state?: EntryState;
}

export interface Entrant extends ShipSetup {
  /** The round in which she joins as a reinforcement. She is there from the start if absent. */
  arrives?: number;
}

/** A battle before its first command. */
export interface Scenario {
  seed: number;
  rules: Rules;
  wind: Wind;
  weather: Weather;
  terrain: Terrain;
  ships: Entrant[];
  objectives?: Objective[];
  windShifts?: WindShift[];
}
