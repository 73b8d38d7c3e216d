// How points cross between ship scale and character scale. Within one scale they are used as printed.
import type { Rules } from "../rules";
import type { Design, Scale } from "../ships/design";
import { isPeople, scaleOf, type Victim } from "./victim";

export type Ratios = Pick<Rules, "scaleRatio" | "vesselRatio">;

/** The scale that some points are in, and the ratio that applies if their victim is at the other. */
export interface Scaling {
  scale: Scale;
  ratio: number;
}

/** How many of a design's own points make one at ship scale. */
export function ratioOf(rules: Ratios, { scale, kind, scaleRatio }: Design): number {
  if (scale === "ship") return 1;
  return scaleRatio ?? (kind === "creature" ? rules.scaleRatio : rules.vesselRatio);
}

/**
 * The ratio belongs to whichever end of a blow is at character scale: a design has its own, and people have the
 * battle's. `dealer` is the design whose own weapon it is, and is absent for what people or the GM do.
 */
export function ratioFor(rules: Ratios, victim: Victim, dealer?: Design): number {
  if (isPeople(victim)) return rules.scaleRatio;
  const design = victim.ship.design.scale === "character" ? victim.ship.design : dealer;
  return design?.scale === "character" ? ratioOf(rules, design) : rules.scaleRatio;
}

/** In the victim's own points. */
export function scaledFor(victim: Victim, amount: number, { scale, ratio }: Scaling): number {
  if (scale === scaleOf(victim)) return amount;
  return scale === "ship" ? amount * ratio : Math.floor(amount / ratio);
}
