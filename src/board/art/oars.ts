import { times } from "../geometry/points";
import { PALETTE } from "../palette";
import type { Build } from "./builds";
import { disc, drawing, group, line, type Drawing } from "./drawing";
import { benchAt, TAR } from "./fittings";
import type { Side } from "./sides";

const LOOM = "#e3c48b";
const REACH = { out: 20, shipped: 5 };

/** Her starboard bank, pulling or drawn in. A ship not built for oars has only a few long sweeps. */
export function oarsOf({ oarsASide, halfLength, halfBeam }: Build, side: Side, rowing: boolean): Drawing {
  const count = oarsASide ?? Math.round(halfLength / 9);
  const tip = halfBeam + (rowing ? REACH.out : REACH.shipped);
  const [loom, blade] = [`M0 0H${tip}`, `M${tip - (rowing ? 5.5 : 2.5)} 0H${tip}`];
  const oar = [
    rowing ? disc(tip, 2, 3, PALETTE.foam, { opacity: 0.28 }) : "",
    line(loom, TAR, 1.9),
    line(blade, TAR, 3.1),
    line(loom, LOOM, 1),
    line(blade, oarsASide ? side.lit : LOOM, 2.2),
  ].join("");
  const bank = times(count, (bench) => {
    const y = benchAt(bench / (count - 1), halfLength);
    return group({ transform: `translate(0 ${y}) rotate(12)` }, oar);
  });
  return drawing(tip + 5, halfLength, ...bank);
}
