import type { Status } from "../../engine";
import { times } from "../geometry/points";
import type { ShipMark } from "../scene";
import { bearingOf, type Bearing, type Course } from "./course";

/** A ship as she is drawn at one instant, perhaps between hexes. */
export interface Vessel extends Bearing {
  mark: ShipMark;
  /** Her headings over the last few hexes, newest first, which give her wake its curve. */
  wake: number[];
  /** From 0, afloat, to 1, gone. */
  depth: number;
}

const GONE: readonly Status[] = ["sunk", "fled", "dead"];
const WAKE_SLICES = 11;
const HEXES_A_SLICE = 0.26;

export const isPresent = ({ mark, depth }: Vessel): boolean => depth < 1 && !GONE.includes(mark.status);

export const wakeAlong = (course: Course, along: number): number[] =>
  times(WAKE_SLICES, (slice) => course.at(along - slice * HEXES_A_SLICE).heading);

export function vesselOf(mark: ShipMark): Vessel {
  const bearing = bearingOf(mark);
  return { ...bearing, mark, wake: times(WAKE_SLICES, () => bearing.heading), depth: 0 };
}
