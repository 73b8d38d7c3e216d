import { PALETTE } from "../palette";
import type { ShipMark } from "../scene";
import type { Build } from "./builds";
import { disc, drawing, edged, group, line, type Drawing } from "./drawing";
import { TAR } from "./fittings";

const { foam, night } = PALETTE;

export const HEMP = "#f0dcaa";

const ANCHOR =
  "M0-5V8M-4-2.5H4M-7 2.5Q-6 8 0 8T7 2.5M-8.3 4.5L-7 2L-4.6 3.4M8.3 4.5L7 2L4.6 3.4M0-5a1.7 1.7 0 1 1 .01 0";

const rope = (d: string) =>
  line(d, TAR, 2.8) +
  line(d, HEMP, 1.6) +
  line(d, "#8a6d3a", 1.6, { "stroke-dasharray": ".7 2", "stroke-linecap": "butt" });

/** The cable leads off the bow, to clear the bowsprit. */
function atAnchor({ halfLength }: Build): string {
  const [x, y] = [-25, -halfLength - 21];
  return (
    rope(`M0 ${12 - halfLength}Q${x * 0.7} ${8 - halfLength} ${x + 3} ${y + 9}`) +
    group(
      { transform: `translate(${x} ${y}) rotate(160)` },
      disc(0, 0, 16, "none", { ...edged(foam, 0.9), opacity: 0.4, "stroke-dasharray": "9 5" }),
      disc(0, 0, 12, night, { "fill-opacity": 0.5, ...edged(foam, 0.9), "stroke-opacity": 0.7 }),
      line(ANCHOR, foam, 1.6),
    )
  );
}

const pile = (x: number, y: number) =>
  disc(x, y, 8, "none", { ...edged(foam, 1), opacity: 0.5 }) +
  disc(x, y, 5, "#94602c", edged(TAR, 1)) +
  disc(x, y, 2.8, "#d9b172", edged(TAR, 0.6));

function moored({ halfLength, halfBeam }: Build): string {
  const x = -halfBeam - 20;
  return [-halfLength, halfLength]
    .map((y) => rope(`M0 ${y * 0.8}L${x} ${y}M0 ${y * 0.25}L${x} ${y}`) + pile(x, y))
    .join("");
}

export const mooringOf = (build: Build, mooring: NonNullable<ShipMark["mooring"]>): Drawing =>
  drawing(build.halfBeam + 36, build.halfLength + 40, mooring === "anchor" ? atAnchor(build) : moored(build));
