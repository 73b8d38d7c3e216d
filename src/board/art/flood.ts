import { mix, times } from "../geometry/points";
import { jitter, scatter } from "../geometry/scatter";
import { PALETTE } from "../palette";
import type { Build } from "./builds";
import { blurred, disc, edged, line, shape, type Drawing } from "./drawing";
import { framedFor, inboard, sheerOf } from "./hull";

const { foam } = PALETTE;
const GREEN_WATER = "#1f7f96";

/** The sea over her decks. It comes in at the bow and over the rails, and works aft as `depth` nears 1. */
export function floodOf(build: Build, depth: number): Drawing {
  const { halfLength, halfBeam } = build;
  const [wide, edge] = [halfBeam + 2, halfLength * mix(-0.8, 0.6, depth)];
  const waterline = `M${-wide} ${edge + 6}q${wide / 2}-9 ${wide}-4t${wide}-6`;
  const bubbles = times(Math.round(depth * 12), (n) =>
    disc(
      jitter(n, 3) * (wide + 6),
      mix(edge, -halfLength, scatter(n, 4)),
      0.8 + scatter(n, 5) * 1.4,
      "none",
      edged(foam, 0.7),
    ),
  );
  return framedFor(
    build,
    inboard(
      build,
      -1,
      line(sheerOf(build, -1), GREEN_WATER, mix(4, 11, depth), { opacity: 0.4, ...blurred(1) }),
      shape(`${waterline}V-80H${-wide}Z`, GREEN_WATER, { opacity: 0.58 }),
      line(waterline, foam, 1.8, { opacity: 0.9 }),
    ),
    line(sheerOf(build, -6), foam, 1.3, { opacity: mix(0.35, 0.7, depth), "stroke-dasharray": "9 5 2 5" }),
    ...bubbles,
  );
}
