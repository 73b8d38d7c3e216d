import { sameHex, type Hex } from "../engine";
import { gap, minus, rotated, type Point } from "./geometry/points";
import { centreOf, hexAt } from "./layout";
import { bulkAsDrawn, byLevel } from "./reel/heights";
import type { Picture } from "./reel/Projector";
import { isPresent, type DrawnShip } from "./reel/vessel";

type Shown = Pick<Picture, "scene" | "vessels">;

function isAboard(vessel: DrawnShip, point: Point): boolean {
  const { halfLength, halfBeam } = bulkAsDrawn(vessel);
  const { x, y } = rotated(minus(point, vessel), -vessel.heading);
  // With rounded corners, past which a vessel beneath her can be picked.
  return Math.abs(x / halfBeam) ** 3 + Math.abs(y / halfLength) ** 3 <= 1;
}

/**
 * The hex meant by a point. A vessel's drawing means her own hex wherever it lies, unless that is over a hex in
 * reach. A miss by less than `leeway` means the nearest vessel or hex in reach.
 */
export function pickedAt(point: Point, { scene, vessels }: Shown, leeway = 0): Hex {
  const hex = hexAt(point);
  if (scene.reach.some((at) => sameHex(at, hex))) return hex;
  const present = byLevel(vessels.filter(isPresent));
  const occupied = present.some(({ mark }) => sameHex(mark.at, hex));
  // A bow that overhangs a neighbour's hex is no rival to her.
  const rivals = present.filter(({ mark, level }) => !occupied || level !== 0 || sameHex(mark.at, hex));
  const touched = rivals.findLast((vessel) => isAboard(vessel, point));
  if (touched) return touched.mark.at;
  if (occupied) return hex;
  const [nearest] = [
    ...scene.reach.map((at) => ({ at, away: gap(centreOf(at), point) })),
    ...present.map((vessel) => ({ at: vessel.mark.at, away: gap(vessel, point) })),
  ].sort((a, b) => a.away - b.away);
  return nearest && nearest.away < leeway ? nearest.at : hex;
}

/**
 * Which vessel of that hex a point means: the uppermost that is drawn there. A point in the hex that misses them
 * all means the next one down from the `last` that was picked, and a near miss outside it means the nearest.
 */
export function shipPickedAt(
  point: Point,
  hex: Hex,
  vessels: DrawnShip[],
  last: string | null,
): string | null {
  const stack = byLevel(
    vessels.filter((vessel) => isPresent(vessel) && sameHex(vessel.mark.at, hex)),
  ).reverse();
  const missed = sameHex(hexAt(point), hex)
    ? stack[(stack.findIndex(({ mark }) => mark.id === last) + 1) % stack.length]
    : stack.toSorted((a, b) => gap(a, point) - gap(b, point))[0];
  return (stack.find((vessel) => isAboard(vessel, point)) ?? missed)?.mark.id ?? null;
}
