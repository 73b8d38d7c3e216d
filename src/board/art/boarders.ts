import { times } from "../geometry/points";
import { jitter } from "../geometry/scatter";
import type { Build } from "./builds";
import { disc, edged, group, line, shape, type Drawing } from "./drawing";
import { TAR } from "./fittings";
import { framedFor } from "./hull";
import { FLAG_TRIM, type Side } from "./sides";

const CUTLASS = "M4-1Q8.5-4 8-10";

/** A head, a coat and a raised blade, bold enough to tell from her canvas. */
const boarder = ({ colour }: Side) =>
  line(CUTLASS, TAR, 2.5) +
  line(CUTLASS, "#f4fbff", 1.3) +
  disc(0, 0, 5.3, FLAG_TRIM, edged(TAR, 0.8)) +
  disc(0, 0, 4.1, colour) +
  disc(0, 0, 1.7, "#f0cfa4");

/** A boarding party in her waist, with its own colours planted on her quarter. */
export function boardersOf(build: Build, side: Side): Drawing {
  const { halfLength, halfBeam } = build;
  const count = Math.round(halfLength / 10);
  const party = times(count, (hand) => {
    const rail = hand % 2 ? -1 : 1;
    const y = halfLength * ((hand / (count - 1)) * 1.1 - 0.55);
    return group(
      {
        transform: `translate(${rail * halfBeam * 0.45} ${y}) rotate(${jitter(hand, 1) * 25}) scale(${rail} 1)`,
      },
      boarder(side),
    );
  });
  const colours = group(
    { transform: `translate(${halfBeam * 0.8} ${halfLength * 0.72}) rotate(25) scale(.8)` },
    line("M0-8V16", TAR, 2),
    shape(side.cut, side.colour, edged(FLAG_TRIM, 1.2)),
    shape(side.charge, FLAG_TRIM),
  );
  return framedFor(build, colours, ...party);
}
