import type { Battery, Scale } from "../ships/design";
import type { Figure } from "./figures";

export const VESSELS = ["ship", "airship", "submersible"] as const;

export interface Change {
  figure: Figure;
  by: number;
  /** `by` is a share of what she has. */
  percent: boolean;
}

/** An upgrade or modification, apart from any ship. */
export interface Upgrade {
  name: string;
  /** Shown in the stat block. Whatever it promises beyond the numbers is the GM's to rule. */
  description: string;
  /** In gold pieces. */
  cost: number;
  /** The scale that its points and dice are written in. */
  scale: Scale;
  fits: (typeof VESSELS)[number][];
  minClass: number;
  changes: Change[];
  batteries: Omit<Battery, "id" | "hp">[];
}

/** An upgrade aboard a design, whose numbers include it. What it did is kept, so that it comes off exactly. */
export interface Fitting extends Upgrade {
  made: Partial<Record<Figure, number>>;
  /** The ids of the batteries that it brought. */
  mounted: string[];
}
