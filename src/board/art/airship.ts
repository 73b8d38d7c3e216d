import { mix, times } from "../geometry/points";
import { jitter, scatter } from "../geometry/scatter";
import { PALETTE } from "../palette";
import { BUILDS } from "./builds";
import type { Canvas } from "./canvas";
import {
  blurred,
  disc,
  drawing,
  edged,
  group,
  line,
  shape,
  stops,
  tag,
  within,
  type Drawing,
} from "./drawing";
import { GILT, TAR } from "./fittings";
import { shotHole } from "./hull";
import { sailOf } from "./sails";
import { FLAG_TRIM, type Side } from "./sides";

const SILK = "#f8edd0";
const SEAM = "#8d7648";
const GIRTH = 18.5;

/** She is seen a little from one side, so that her envelope lies this far abeam of her gondola and hides only half. */
export const ENVELOPE_ABEAM = 17;
export const ENVELOPE_TAIL = 47;

/** Blunt at the nose and fine at the tail, so that her heading is plain. `fullness` is a share of her girth. */
export function envelopeOutline(fullness = 1): string {
  const wide = GIRTH * fullness;
  return [
    `M0-50C${wide * 0.62}-49 ${wide}-33 ${wide}-14C${wide} 10 ${wide * 0.6} 33 0 ${ENVELOPE_TAIL}`,
    `C${-wide * 0.6} 33 ${-wide} 10 ${-wide}-14C${-wide}-33 ${-wide * 0.62}-49 0-50Z`,
  ].join("");
}

export const TAIL_FINS = "M0 16L17 34L19 47L3 43H-3L-19 47L-17 34Z";

const hoop = (y: number) => `M-22 ${y}Q0 ${y + (y + 12) * 0.22} 22 ${y}`;

const ROUNDNESS = tag(
  "linearGradient",
  { id: "roundness" },
  stops(
    [0, "#2a1c08", 0.55],
    [0.22, "#5b4416", 0.1],
    [0.55, "#fff", 0.34],
    [0.8, "#5b4416", 0.04],
    [1, "#2a1c08", 0.42],
  ),
);

const emblem = ({ cut, charge, colour }: Side) =>
  group({ transform: "translate(0 -20) rotate(90) scale(.9)" }, shape(cut, colour), shape(charge, FLAG_TRIM));

function creases(count: number, wide: number): string {
  const folds = times(count, (fold) => {
    const [side, y] = [fold % 2 ? -1 : 1, -36 + ((fold * 0.618) % 1) * 62];
    return `M${side * wide} ${y}q${-side * 6} ${jitter(fold, 1) * 3} ${-side * mix(9, 15, scatter(fold, 2))} 6`;
  }).join("");
  return line(folds, "#3a2a0c", 3, { opacity: 0.4, ...blurred(1) }) + line(folds, "#4a3716", 0.7);
}

const rentsIn = (holes: number, wide: number): string[] =>
  times(holes, (hole) => {
    const x = (hole % 2 ? -1 : 1) * wide * mix(0.25, 0.6, scatter(hole, 3));
    const y = -38 + ((0.3 + hole * 0.618) % 1) * 62;
    return group({ transform: `translate(${x} ${y}) scale(.85)` }, shotHole(hole));
  });

/** It shrinks and creases as `lostLift` runs from 0 to 1. */
export function envelopeOf(side: Side, holes: number, lostLift: number): Drawing {
  const fullness = 1 - lostLift * 0.3;
  const outline = envelopeOutline(fullness);
  const gores = [0.36, 0.72].map((share) => envelopeOutline(fullness * share)).join("");
  return drawing(
    26,
    58,
    ROUNDNESS,
    shape(outline, "#120a04", { opacity: 0.45, transform: "translate(-2.5 1)", ...blurred(1) }),
    shape(TAIL_FINS, side.colour, edged(TAR, 0.9)),
    line("M4 41.5L17.6 44.6M-4 41.5L-17.6 44.6", FLAG_TRIM, 1.5),
    line("M7 30L13 43M-7 30L-13 43", TAR, 0.5, { opacity: 0.6 }),
    within(
      "envelope",
      outline,
      shape(outline, SILK),
      shape(`${hoop(-33)}V-52H-22Z`, side.colour),
      line(hoop(12), side.colour, 6),
      line(gores, SEAM, 0.45, { opacity: 0.8 }),
      line([-24, 2, 25].map(hoop).join(""), SEAM, 0.5),
      line([-33, 8.6, 15.4].map(hoop).join(""), GILT, 1.1),
      emblem(side),
      shape(outline, "url(#roundness)"),
      creases(Math.round(lostLift * 12), GIRTH * fullness),
      ...rentsIn(holes, GIRTH * fullness),
    ),
    line(outline, TAR, 1),
    shape("M0 24L1.6 38L0 48L-1.6 38Z", side.colour, edged(TAR, 0.6)),
    shape("M-3.6-48.6Q-1-51 0-57Q1-51 3.6-48.6Q0-46.5-3.6-48.6Z", GILT, edged(TAR, 0.7)),
  );
}

/** The ropes from her port rail to an envelope that lies to starboard. */
export function slingsOf(): Drawing {
  const rail = 1 - BUILDS.airship.halfBeam;
  const ropes = [-14, 2, 18].map((y) => `M8 ${y * 1.3 - 11}L${rail} ${y}L8 ${y * 1.3 + 5}`).join("");
  return drawing(12, 36, line(ropes, TAR, 0.6));
}

/** A fin of canvas, boomed out to port. */
export function wingOf(side: Side, canvas: Canvas): Drawing {
  const sail = sailOf({ cut: "gaff", y: 0, size: 27 }, side, canvas);
  return drawing(40, 34, group({ transform: "translate(-10 -6) rotate(22) scale(-1 1)" }, sail.body));
}

const BLADES = "M0 0Q6-3.6 12-1Q8 2.6 0 0Q-6 3.6-12 1Q-8-2.6 0 0Z";

export const PROPELLER = drawing(
  15,
  6,
  tag("ellipse", { rx: 13.5, ry: 3.2, fill: PALETTE.foam, opacity: 0.3 }),
  line("M0-5V0", TAR, 2.2),
  shape(BLADES, "#d9a441", edged(TAR, 0.7)),
  disc(0, 0, 1.8, GILT, edged(TAR, 0.7)),
);

const HEAP =
  "M13-46Q24-52 29-41Q28-33 35-27Q40-16 34-8Q41 2 35 13Q36 24 27 28Q27 39 17 42Q12 32 13 23Q5 14 10 3Q4-8 10-18Q6-28 12-34Q9-41 13-46Z";
const FOLDS =
  "M14-40Q22-34 20-22T27-2M11-16Q19-9 17 3T24 24M27-36Q26-24 33-17M34-7Q26 2 31 14M11 6Q17 16 15 26T19 38";

/** Her envelope, empty and afloat on her starboard side. */
export const slackEnvelopeOf = (side: Side): Drawing =>
  drawing(
    46,
    56,
    line(HEAP, PALETTE.foam, 6, { opacity: 0.45, ...blurred(1) }),
    shape("M20 30L35 37L32 47L20 42L10 49L9 38Z", side.colour, edged(TAR, 0.8)),
    within(
      "heap",
      HEAP,
      shape(HEAP, "#e2d5b2"),
      shape("M0-30q10-8 18-3t22-4V-56H0Z", side.colour),
      line("M0 10q9 7 17 2t25 5", side.colour, 6),
      line(FOLDS, "#3a2a0c", 3.4, { opacity: 0.4, ...blurred(1) }),
      line(FOLDS, "#fffaf0", 1, { transform: "translate(-1.6 -1)", opacity: 0.7 }),
      line(FOLDS, "#5d4a24", 0.6),
      line("M33-32Q42-14 35-6Q42 8 30 28", "#1f7f96", 8, { opacity: 0.5, ...blurred(1) }),
    ),
    line(HEAP, "#5d4a24", 0.8),
    line("M-8-18Q4-14 14-30M-10 0Q2 6 12-6M-9 18Q3 24 15 15", TAR, 0.6),
  );

/** What she casts on the sea. */
export const AIRSHIP_SHADOW = drawing(
  30,
  60,
  group({ opacity: 0.62, ...blurred(2) }, shape(envelopeOutline(), "#020d16"), shape(TAIL_FINS, "#020d16")),
);
