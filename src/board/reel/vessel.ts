import type { Status } from "../../engine";
import { times, type Point } from "../geometry/points";
import type { ShipMark } from "../scene";
import { bearingOf, type HeadedPoint, type SmoothTrack } from "./course";

/** A ship as she is drawn at one instant, perhaps between hexes or levels. */
export interface DrawnShip extends HeadedPoint {
  mark: ShipMark;
  /** The spot on the sea that she is over or under. It is where she is drawn only until she is `raised`. */
  foot: Point;
  level: number;
  /** Her headings over the last few hexes, newest first, which give her wake its curve. */
  wake: number[];
  /** From 0, afloat, to 1, gone. */
  foundered: number;
}

const GONE: readonly Status[] = ["sunk", "fled", "dead"];
const WAKE_SLICES = 11;
const HEXES_A_SLICE = 0.26;

export const isPresent = ({ mark, foundered }: DrawnShip): boolean =>
  foundered < 1 && !GONE.includes(mark.status);

export const wakeAlong = (course: SmoothTrack, along: number): number[] =>
  times(WAKE_SLICES, (slice) => course.at(along - slice * HEXES_A_SLICE).heading);

export function vesselOf(mark: ShipMark): DrawnShip {
  const bearing = bearingOf(mark);
  return {
    ...bearing,
    mark,
    foot: bearing,
    level: mark.level,
    wake: times(WAKE_SLICES, () => bearing.heading),
    foundered: 0,
  };
}
