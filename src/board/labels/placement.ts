import { boundsOf, boxAround, grown, sharedArea, type Box, type Size } from "../geometry/boxes";
import { plus, type Point } from "../geometry/points";

/** A label that could go in several places. All measures are on screen. */
export interface Request {
  anchor: Point;
  size: Size;
  /** Where its middle might go, from the anchor, best first. */
  offsets: Point[];
  /** The offset that it had last time, which it keeps unless another is clearly better. */
  held?: number;
  optional?: boolean;
}

export interface Obstacle {
  box: Box;
  /** How bad it is to cover this, where another label counts as 1. */
  weight: number;
}

export interface Placement {
  choice: number;
  offset: Point;
  box: Box;
}

const COST = { offScreen: 1.5, laterChoice: 0.012, moving: 0.06, crowded: 0.45 };
const BREATHING_ROOM = 2;

/** Places labels one by one, each where it hides least of the obstacles and of the labels before it. */
export function placer(
  obstacles: readonly Obstacle[],
  clearing: Box,
): (request: Request) => Placement | null {
  const taken = [...obstacles];

  function costOf({ box, choice }: Placement, near: Obstacle[], held?: number): number {
    const area = box.width * box.height || 1;
    const hidden = near.reduce((sum, other) => sum + sharedArea(box, other.box) * other.weight, 0);
    const lost = (area - sharedArea(box, clearing)) * COST.offScreen;
    return (hidden + lost) / area + choice * COST.laterChoice + (choice === held ? 0 : COST.moving);
  }

  return ({ anchor, size, offsets, held, optional }) => {
    const spread = boundsOf(offsets.map((offset) => plus(anchor, offset)));
    const reach = grown(spread, Math.max(size.width, size.height) / 2);
    const near = taken.filter(({ box }) => sharedArea(box, reach) > 0);
    const [best] = offsets
      .map((offset, choice) => ({ choice, offset, box: boxAround(plus(anchor, offset), size) }))
      .map((placement) => ({ placement, cost: costOf(placement, near, held) }))
      .sort((a, b) => a.cost - b.cost);
    if (!best || (optional && best.cost > COST.crowded)) return null;
    taken.push({ box: grown(best.placement.box, BREATHING_ROOM), weight: 1 });
    return best.placement;
  };
}

/** Places for a label all round a box of `clear` size: below, above, to each side, then the corners. */
export function around(clear: Size, size: Size): Point[] {
  const x = (clear.width + size.width) / 2;
  const y = (clear.height + size.height) / 2;
  const sides = [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
    [0.5, 1],
    [-0.5, 1],
    [0.5, -1],
    [-0.5, -1],
    [0.9, 0.7],
    [-0.9, 0.7],
    [0.9, -0.7],
    [-0.9, -0.7],
  ] as const;
  return sides.map(([across, down]) => ({ x: across * x, y: down * y }));
}
