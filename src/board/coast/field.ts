import { contours } from "d3-contour";
import type { Box } from "../geometry/boxes";
import { times, type Point } from "../geometry/points";
import { HEX_RADIUS, HEX_STEP } from "../layout";

/** A height over a square of sea, near 1 well inside a set of hexes and 0 far from it. */
export interface Field {
  /** The rings that bound everything above a height, to be filled by the even-odd rule. */
  above(height: number): Point[][];
  at(point: Point): number;
}

const HEX_AREA = 1.5 * HEX_RADIUS * HEX_STEP;
/** Past this many times its softness, a hex adds nothing that shows. */
export const REACH = 3.2;

/** Depends only on the place, so that neighbouring tiles agree along their edges. */
function roughness(x: number, y: number): number {
  const ripple = (size: number) =>
    Math.sin(x / size + Math.sin(y / size / 1.4) * 1.6) *
    Math.sin((y / size) * 1.1 + Math.sin(x / size / 1.6) * 1.3);
  return ripple(83) * 0.12 + ripple(27) * 0.035 + ripple(7) * 0.012;
}

/** Heaps a bell curve, `softness` pixels wide, on every centre. It is sampled every `step` pixels. */
export function fieldOver(square: Box, step: number, centres: readonly Point[], softness: number): Field {
  const side = Math.round(square.width / step);
  const heights = new Array<number>(side * side).fill(0);
  const peak = HEX_AREA / (2 * Math.PI * softness ** 2);
  const sampled = (origin: number, index: number) => origin + (index + 0.5) * step;

  /** The samples along one axis that a bell reaches, each with its height there. */
  function bell(origin: number, centre: number): [index: number, height: number][] {
    const first = Math.max(0, Math.floor((centre - softness * REACH - origin) / step));
    const last = Math.min(side, Math.ceil((centre + softness * REACH - origin) / step));
    return times(Math.max(0, last - first), (n) => [
      first + n,
      Math.exp(-(((sampled(origin, first + n) - centre) / softness) ** 2) / 2),
    ]);
  }

  for (const centre of centres) {
    const columns = bell(square.x, centre.x);
    for (const [row, down] of bell(square.y, centre.y)) {
      for (const [column, across] of columns) {
        heights[row * side + column] = (heights[row * side + column] ?? 0) + peak * down * across;
      }
    }
  }
  const rough = heights.map(
    (height, index) =>
      height &&
      height * (1 + roughness(sampled(square.x, index % side), sampled(square.y, Math.floor(index / side)))),
  );

  return {
    above: (height) =>
      contours()
        .size([side, side])
        .contour(rough, height)
        .coordinates.flat()
        .map((ring) => ring.map(([x = 0, y = 0]) => ({ x: square.x + x * step, y: square.y + y * step }))),
    at: ({ x, y }) =>
      rough[Math.floor((y - square.y) / step) * side + Math.floor((x - square.x) / step)] ?? 0,
  };
}
