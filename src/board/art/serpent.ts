import { times } from "../geometry/points";
import { blurred, disc, drawing, edged, group, line, shape, type Drawing } from "./drawing";
import type { Side } from "./sides";

const HIDE = "#3f9a6e";
const DARK = "#0f3327";
const PALE = "#b9e39a";
const FOAM = "#e4f5f3";

export const SERPENT_SPINE = "M0-36C0-26 15-26 15-14S-15-4-15 9S13 18 13 31S-3 42-3 52";

/** The stretches that break the surface, as percentages of the spine. */
const COILS = [
  { from: 0, to: 22, girth: 12 },
  { from: 38, to: 57, girth: 12.5 },
  { from: 71, to: 84, girth: 9.5 },
  { from: 95, to: 100, girth: 5 },
];

function coil({ from, to, girth }: (typeof COILS)[number], side: Side): string {
  const along = (colour: string, width: number, dashes: string, more = {}) =>
    line(SERPENT_SPINE, colour, width, {
      pathLength: 100,
      "stroke-dasharray": `${dashes} 200`,
      "stroke-dashoffset": -from,
      ...more,
    });
  const whole = `${to - from}`;
  const every = (step: number, width: number) =>
    times(Math.floor((to - from) / step), () => `${width} ${step - width} `).join("") + "0";
  return [
    along(FOAM, girth + 8, whole, { opacity: 0.55, ...blurred(1) }),
    along(DARK, girth + 1.6, whole),
    along(HIDE, girth, whole),
    along(PALE, girth * 0.5, whole, { opacity: 0.45, ...blurred(1) }),
    along(DARK, girth, every(2.4, 0.4), { opacity: 0.45, "stroke-linecap": "butt" }),
    along(DARK, 4.2, every(4, 1.6)),
    along(side.lit, 2.8, every(4, 1.6)),
  ].join("");
}

function head(side: Side): string {
  const half = [
    shape("M5 2L19-1L14 4L20 9L13 9L15 16L4 9Z", side.colour, edged(DARK, 0.8)),
    line("M6 4L17 0M6 5L18 8.5M5 7L14 14.5", side.lit, 0.6),
    shape("M0-19Q4.5-19 5-11Q9.5-5 8.5 2Q7 10 0 11Z", HIDE),
    line("M0-19Q4.5-19 5-11Q9.5-5 8.5 2Q7 10 3 10.5", DARK, 0.9),
    shape("M3 1Q8 6 7 15Q4 8 1.5 4Z", "#f3ead0", edged(DARK, 0.5)),
    shape("M3.4-8Q7.4-6.5 6.8-2Q3.4-3.5 3.4-8Z", "#ffd84a", edged(DARK, 0.6)),
    disc(2, -15.5, 0.7, DARK),
  ].join("");
  return group(
    { transform: "translate(0 -40)" },
    line("M0-18V-24l-2-3m2 3l2-3", "#ff6b5e", 1),
    half,
    group({ transform: "scale(-1 1)" }, half),
    line("M0-16V6", PALE, 2.4, { opacity: 0.55 }),
  );
}

export const serpentOf = (side: Side): Drawing =>
  drawing(
    34,
    70,
    line(SERPENT_SPINE, "#062a2c", 12, { opacity: 0.65, ...blurred(1) }),
    line(SERPENT_SPINE, HIDE, 7, { opacity: 0.3, ...blurred(1) }),
    shape("M-3 50L-13 64L-6 62L-3 68L0 62L7 64Z", side.colour, edged(DARK, 0.8)),
    ...COILS.map((each) => coil(each, side)),
    head(side),
  );
