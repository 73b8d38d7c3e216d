import { sameHex, type Hex } from "../engine";
import { bulkOf } from "./art/builds";
import { gap, minus, rotated, type Point } from "./geometry/points";
import { centreOf, hexAt } from "./layout";
import type { Picture } from "./reel/Projector";
import { isPresent, type Vessel } from "./reel/vessel";

function isAboard(vessel: Vessel, point: Point): boolean {
  const { halfLength, halfBeam } = bulkOf(vessel.mark.look);
  const { x, y } = rotated(minus(point, vessel), -vessel.heading);
  return Math.abs(x) <= halfBeam && Math.abs(y) <= halfLength;
}

/**
 * The hex meant by a point. A bow or stern that overhangs an empty hex still means the ship, and so does a miss by
 * less than `leeway` mean the nearest ship or hex in reach.
 */
export function pickedAt(
  point: Point,
  { scene, vessels }: Pick<Picture, "scene" | "vessels">,
  leeway = 0,
): Hex {
  const hex = hexAt(point);
  const present = vessels.filter(isPresent);
  const marks = [...scene.reach, ...present.map(({ mark }) => mark.at)];
  if (marks.some((mark) => sameHex(mark, hex))) return hex;
  const away = (mark: Hex) => gap(centreOf(mark), point);
  const [nearest] = marks.filter((mark) => away(mark) < leeway).sort((a, b) => away(a) - away(b));
  return present.findLast((vessel) => isAboard(vessel, point))?.mark.at ?? nearest ?? hex;
}
