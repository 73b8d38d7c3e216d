import { times } from "../geometry/points";
import { scatter } from "../geometry/scatter";
import { PALETTE } from "../palette";
import { disc, drawing, edged, line, shape, stops, tag } from "./drawing";

const { foam } = PALETTE;

const cloud = (shading: string) =>
  drawing(
    20,
    20,
    tag("radialGradient", { id: "cloud", fx: 0.4, fy: 0.35 }, shading),
    disc(0, 0, 20, "url(#cloud)"),
  );

export const SOOT = cloud(stops([0, "#a39c96", 1], [0.6, "#626068", 0.85], [1, "#2c3038", 0]));
export const POWDER_SMOKE = cloud(stops([0, "#fff", 1], [0.6, "#d3dde0", 0.85], [1, "#9fb2ba", 0]));
export const GLOW = cloud(stops([0, "#ffc45e", 0.9], [0.4, "#ff7a2a", 0.4], [1, "#ff6a1a", 0]));

export const DEEP_FLASH = cloud(stops([0, "#f2fffd", 1], [0.4, "#7fe3e6", 0.6], [1, "#2aa7c4", 0]));

export const BUBBLE = drawing(
  6,
  6,
  disc(0, 0, 4.4, "#bfe9ee", { "fill-opacity": 0.25, ...edged(foam, 1.1) }),
  disc(-1.4, -1.5, 1, "#fff"),
);

export const TORPEDO = drawing(
  6,
  40,
  tag("linearGradient", { id: "trail", x2: 0, y2: 1 }, stops([0, foam, 0.8], [1, foam, 0])),
  shape("M-1.5 6L-5 40H5L1.5 6Z", "url(#trail)"),
  shape("M0-11Q3.4-8 3-1L1.4 6L4 10H-4L-1.4 6L-3-1Q-3.4-8 0-11Z", "#04283c", edged("#7fe3e6", 1)),
);

export const EMBER = drawing(2, 2, disc(0, 0, 1.3, "#ffc760"));

export const FLAME = drawing(
  9,
  20,
  shape("M0 6C-8 5-8-3-4-8C-4-5-2-4-2-5C-3-11 0-15 3-19C2-12 8-9 7-1C7 3 4 6 0 6Z", "#f2601f"),
  shape("M0 5C-5 4-4-1-2-3C0-3 0-8 2-10C2-6 5-4 4 1C4 3 2 5 0 5Z", "#ffb93e"),
  tag("ellipse", { cy: 2, rx: 2, ry: 3, fill: "#fff4c2" }),
);

export const MUZZLE_FLASH = drawing(
  8,
  28,
  shape("M0 0L-6-12L-2.5-11L0-27L2.5-11L6-12Z", "#ff9a3c"),
  shape("M0-1L-2.6-9L0-20L2.6-9Z", "#fff8dc"),
);

export const ROUND_SHOT = drawing(
  5,
  44,
  tag("linearGradient", { id: "trail", x2: 0, y2: 1 }, stops([0, "#fff3d0", 0.8], [1, "#fff3d0", 0])),
  shape("M-2.4 0L0 44L2.4 0Z", "url(#trail)"),
  disc(0, 0, 3.2, "#14161a", edged("#ffdf94", 1)),
);

const star = (outer: number, inner: number) =>
  `M${times(20, (point) => {
    const reach = point % 2 ? inner : outer * (0.65 + scatter(point) * 0.35);
    return `${Math.cos(point * 0.314) * reach} ${Math.sin(point * 0.314) * reach}`;
  }).join("L")}Z`;

export const BURST = drawing(20, 20, shape(star(20, 7), "#ffb347"), shape(star(12, 5), "#fffbe8"));

/** Held at the origin, point up. */
export const CUTLASS = drawing(
  10,
  44,
  shape("M-2-4Q-3-24 5-42Q6-22 2.6-4Z", "#eef6fa", edged("#14161a", 1)),
  line("M0-3V6", "#14161a", 4.2),
  line("M-5-4H5Q7 4 0 7", "#14161a", 3.4),
  line("M-5-4H5Q7 4 0 7", PALETTE.brass, 1.8),
);

export const SPLINTER = drawing(2, 5, shape("M0-4.5L1.3 1L0 4.5L-1.2 0Z", "#f3cf8e", edged("#6b4524", 0.3)));

export const RIPPLE = drawing(
  22,
  22,
  disc(0, 0, 20, "none", edged(foam, 1.4)),
  disc(0, 0, 13, "none", { ...edged(foam, 1), opacity: 0.6 }),
);

export const SPRAY = drawing(
  16,
  16,
  shape(star(12, 6), "#bfe9ee"),
  disc(0, 0, 5.5, "#fff"),
  line(star(16, 13), "#fff", 1.6, { "stroke-dasharray": "0 9" }),
);
