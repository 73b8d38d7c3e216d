import type { Battle } from "../battle";
import { arcsOfMount, inArc, type Arc } from "../geometry/arcs";
import { distance, hexesWithin, type Hex, type Pose } from "../geometry/hex";
import type { Battery } from "../ships/design";
import { incrementsOf, obstruction, rangeSteps } from "./guns";

export interface Band {
  /** The nearest and farthest distance in it. */
  from: number;
  to: number;
  hexes: Hex[];
}

/** The hexes of one arc that a battery can fire on, by range increment, for the first few increments. */
export function rangeBands(
  battle: Pick<Battle, "terrain">,
  shooter: Pose,
  battery: Battery,
  arc: Arc,
  increments: number,
): Band[] {
  const count = arcsOfMount(battery.mount).includes(arc) ? Math.min(increments, incrementsOf(battery)) : 0;
  const bands = Array.from({ length: count }, (_, step): Band => ({
    from: step * battery.range + 1,
    to: (step + 1) * battery.range,
    hexes: [],
  }));
  for (const hex of hexesWithin(shooter.at, count * battery.range)) {
    if (!inArc(shooter, hex, arc) || obstruction(battle, shooter, battery, hex)) continue;
    bands[rangeSteps(battery, distance(shooter.at, hex))]?.hexes.push(hex);
  }
  return bands;
}
