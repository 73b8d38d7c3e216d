import { sameHex, type Hex } from "../engine";
import { bulkOf } from "./art/builds";
import { minus, rotated, type Point } from "./geometry/points";
import { hexAt } from "./layout";
import type { Picture } from "./reel/Projector";
import { isPresent, type Vessel } from "./reel/vessel";

function isAboard(vessel: Vessel, point: Point): boolean {
  const { halfLength, halfBeam } = bulkOf(vessel.mark.look);
  const { x, y } = rotated(minus(point, vessel), -vessel.heading);
  return Math.abs(x) <= halfBeam && Math.abs(y) <= halfLength;
}

/** The hex meant by a point. A bow or stern that overhangs an empty hex still means the ship. */
export function pickedAt(point: Point, { scene, vessels }: Pick<Picture, "scene" | "vessels">): Hex {
  const hex = hexAt(point);
  const present = vessels.filter(isPresent);
  const spokenFor = [...scene.reach, ...present.map(({ mark }) => mark.at)].some((other) =>
    sameHex(other, hex),
  );
  return spokenFor ? hex : (present.findLast((vessel) => isAboard(vessel, point))?.mark.at ?? hex);
}
