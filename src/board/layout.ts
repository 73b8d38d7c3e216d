import { defineHex, Orientation, pointToCube } from "honeycomb-grid";
import { FACINGS, sameHex, type Facing, type Hex, type Pose } from "../engine";
import type { Point } from "./geometry/points";

/** From a hex's centre to a corner, in pixels at a scale of 1. */
export const HEX_RADIUS = 40;
/** From a hex's centre to its neighbour's. */
export const HEX_STEP = HEX_RADIUS * Math.sqrt(3);

const Cell = defineHex({ dimensions: HEX_RADIUS, orientation: Orientation.FLAT });
const CORNERS = new Cell([0, 0]).corners;

export function centreOf([q, r]: Hex): Point {
  const { x, y } = new Cell({ q, r });
  return { x, y };
}

export function hexAt(point: Point): Hex {
  const { q, r } = pointToCube(Cell.settings, point);
  // Rounding can give -0, which adding 0 makes an ordinary zero.
  return [q + 0, r + 0];
}

/** Clockwise from the top right, so that corner `n` ends the edge that faces `FACINGS[n]`. */
export function cornersAround(centre: Point, share = 1): Point[] {
  return CORNERS.map(({ x, y }) => ({ x: centre.x + x * share, y: centre.y + y * share }));
}

/** Radians clockwise from north. */
export const headingOf = (facing: Facing): number => (FACINGS.indexOf(facing) * Math.PI) / 3;

export const downwindOf = (windFrom: Facing): number => headingOf(windFrom) + Math.PI;

/** The hexes that a track passes through, without the repeats where she turns. */
export const hexesAlong = (track: readonly Pose[]): Hex[] =>
  track.flatMap(({ at }, index) => {
    const next = track[index + 1];
    return next && sameHex(at, next.at) ? [] : [at];
  });
