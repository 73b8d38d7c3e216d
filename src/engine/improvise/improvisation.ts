import type { Aim } from "../commands";
import type { Formula } from "../dice/formula";
import type { Facing } from "../geometry/hex";
import type { Ability, Scale } from "../ships/design";
import type { Modifier } from "../ships/effects";

export type ImprovisedRoll =
  /** The actor's check; nothing happens on a failure. */
  | { kind: "check"; ability: Ability; proficient: boolean; bonus: number; dc: number }
  /** The actor's attack on one target's AC. */
  | { kind: "attack"; ability: Ability; proficient: boolean; bonus: number }
  /** Each target's save, which avoids everything but, with `half`, half the damage. */
  | { kind: "save"; ability: Ability; dc: number; half: boolean };

/** Something the rules don't cover, put together from parts that they do. */
export interface Improvisation {
  name: string;
  roll?: ImprovisedRoll;
  damage?: { dice: Formula; scale: Scale; damageType?: string };
  /** A ship makes one save for all of her that is marked, and crew groups are vulnerable. */
  area?: boolean;
  healing?: { dice: Formula; scale: Scale };
  /** Brings a dead character back, with its healing or else with 1 hit point. */
  revive?: boolean;
  /** Levels of fire put out, leaks stopped, and flood stages drained. */
  douse?: number;
  plug?: number;
  drain?: number;
  push?: { hexes: number; toward: Facing | "away" | "closer" };
  /** Faces to starboard; negative to port. */
  turn?: number;
  modifier?: Omit<Modifier, "name">;
  /** In feet. Shown on the board, and left to the GM to enforce. */
  reach?: number;
  /** Costs no action, as a bonus action or a reaction would. */
  free?: boolean;
  /** How often a bot may use it in one battle. Without limit if absent. */
  uses?: number;
}

const ARMS_LENGTH_FEET = 5;

export const isMelee = ({ damage, reach = Infinity }: Improvisation): boolean =>
  !!damage && reach <= ARMS_LENGTH_FEET;

export interface ImprovisedTarget {
  ship: string;
  /** Her hull if absent. */
  aim?: Aim;
}
