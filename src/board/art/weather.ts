import { mix, times } from "../geometry/points";
import { jitter, scatter } from "../geometry/scatter";
import { PALETTE } from "../palette";
import { blurred, disc, drawing, edged, group, line, shape, stops, tag } from "./drawing";

const { foam } = PALETTE;

const TILE = 128;

/** An oval of lighter or darker water, repeated a tile away on every side so that no seam shows. */
function patch(seed: number): string {
  const size = mix(32, 11, seed / 60);
  const oval = {
    rx: size,
    ry: size * mix(0.4, 0.8, scatter(seed, 3)),
    fill: seed % 2 ? "url(#lit)" : "url(#deep)",
  };
  return times(9, (copy) => {
    const x = (scatter(seed, 1) + (copy % 3) - 1.5) * TILE;
    const y = (scatter(seed, 2) + Math.floor(copy / 3) - 1.5) * TILE;
    return tag("ellipse", { ...oval, transform: `translate(${x} ${y}) rotate(60)` });
  }).join("");
}

const fading = (id: string, colour: string) =>
  tag(
    "radialGradient",
    { id },
    stops([0, colour, 0.42], [0.35, colour, 0.3], [0.75, colour, 0.06], [1, colour, 0]),
  );

export const SWELL = drawing(
  TILE / 2,
  TILE / 2,
  fading("lit", "#1b6782"),
  fading("deep", "#0c3752"),
  shape(`M${-TILE} ${-TILE}H${TILE}V${TILE}H${-TILE}Z`, "#124b65"),
  ...times(60, patch),
);

export const WAVE = drawing(
  18,
  8,
  line("M-15-1q4 1 7-4q3 5 8 4q4 0 6-4q2 4 7 4M-6 6q4 0 6-3q2 3 7 3", foam, 1),
);

/** Drawn blowing north. */
export const GUST = drawing(
  22,
  72,
  tag("linearGradient", { id: "gust", x2: 0, y2: 1 }, stops([0, foam, 1], [0.5, foam, 0.7], [1, foam, 0])),
  line("M2 70C-6 30 8-10 3-52C1-68-16-68-16-57C-16-50-8-49-7-55M9 30C8 5 14-15 11-40", "url(#gust)", 1.5),
);

/** Foam torn off the crests in a hard blow, drawn blowing north. */
export const SPINDRIFT = drawing(
  14,
  72,
  tag("linearGradient", { id: "spindrift", x2: 0, y2: 1 }, stops([0, foam, 0], [0.2, foam, 1], [1, foam, 0])),
  line("M0 70C-3 30 3-20 0-70M9 40C7 10 11-15 9-44M-9 56C-11 30-7 5-9-22", "url(#spindrift)", 1),
);

/** A crest breaking northward, and the foam that it leaves behind. */
export const WHITECAP = drawing(
  30,
  18,
  line("M-22 3Q-8-4 2-2T22 2", foam, 6, { opacity: 0.2, ...blurred(2) }),
  line("M-27 3q6-1 9-5q4 2 8-2q5 2 9-2q4 4 9 2q3 4 8 3q4 4 10 4", foam, 1.1),
  line("M-14-2.5l4-1q5 1 9-2q4 4 9 2", foam, 2.2),
  ...times(16, (fleck) =>
    disc(jitter(fleck, 1) * 19, 1 + scatter(fleck, 2) ** 2 * 13, 0.4 + scatter(fleck, 3) * 0.7, foam, {
      opacity: 0.75,
    }),
  ),
);

export const RAIN = drawing(
  42,
  46,
  line(
    times(7, (drop) => `M${(drop - 3) * 12 + jitter(drop, 1) * 4} ${jitter(drop, 2) * 32 - 12}v24`).join(""),
    "#cfe6f2",
    0.9,
  ),
);

/** A slice across a wake. Laid end to end, every other one mirrored, they follow her round a turn. */
export const WAKE = drawing(
  26,
  22,
  tag("ellipse", { rx: 13, ry: 10, fill: foam, opacity: 0.24, ...blurred(4) }),
  line("M-14-9q-1.2 9-1.4 18M14.4-3l.5 7", foam, 1, { opacity: 0.7 }),
  line("M-5-8q-1 7 0 13M3 0v9", foam, 0.9, { opacity: 0.4 }),
);

export const FLOTSAM = drawing(
  30,
  30,
  disc(0, 0, 24, "none", { ...edged(foam, 1), opacity: 0.3, "stroke-dasharray": "10 8" }),
  ...times(7, (plank) =>
    group(
      { transform: `translate(${jitter(plank, 1) * 18} ${jitter(plank, 2) * 18}) rotate(${plank * 67})` },
      line("M-5 0H5", "#2c1a0d", 3.2),
      line("M-5 0H5", "#a8793f", 2),
    ),
  ),
  disc(3, -4, 3, "#94602c", edged("#2c1a0d", 0.8)),
);
