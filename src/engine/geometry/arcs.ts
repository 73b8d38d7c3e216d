import { ahead, distance, faceOf, turned, type Hex, type Pose } from "./hex";

export const ARCS = ["bow", "port", "starboard", "stern"] as const;
export type Arc = (typeof ARCS)[number];

export const MOUNTS = [...ARCS, "turret", "any"] as const;
export type Mount = (typeof MOUNTS)[number];

/** Where a target is in two arcs, a turret is said to fire to the side. */
const COVERED: Record<Mount, readonly Arc[]> = {
  bow: ["bow"],
  port: ["port"],
  starboard: ["starboard"],
  stern: ["stern"],
  turret: ["port", "starboard", "bow"],
  any: ARCS,
};

export const arcsOfMount = (mount: Mount): readonly Arc[] => COVERED[mount];

export const covers = (mount: Mount, arc: Arc): boolean => COVERED[mount].includes(arc);

/** Bow and stern span 60° and each side 120°. A hex on a border is in both arcs. */
export function inArc({ at, facing }: Pose, target: Hex, arc: Arc): boolean {
  // Turned until she faces north.
  let q = target[0] - at[0];
  let r = target[1] - at[1];
  for (let faces = faceOf(facing); faces > 0; faces--) {
    q += r;
    r -= q;
  }
  if (q === 0 && r === 0) return false;
  const wide = 3 * Math.abs(q);
  const forward = -(2 * r + q);
  if (arc === "bow") return forward >= wide;
  if (arc === "stern") return -forward >= wide;
  return Math.abs(forward) <= wide && (arc === "starboard" ? q > 0 : q < 0);
}

/** Whether a hex lies within 60° of dead ahead. */
export function isWithinAFace({ at, facing }: Pose, target: Hex): boolean {
  const range = distance(at, target);
  const isNearer = (faces: number, hexes: number) =>
    distance(ahead(at, turned(facing, faces), hexes), target) === range - hexes;
  return range > 0 && (isNearer(0, 1) || isNearer(-1, range) || isNearer(1, range));
}
