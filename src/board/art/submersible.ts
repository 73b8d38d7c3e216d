import { times } from "../geometry/points";
import { PALETTE } from "../palette";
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
import { GILT } from "./fittings";
import { FLAG_TRIM, type Side } from "./sides";

const COPPER = "#c47b40";
const IRON = "#23180f";
const LAMP = "#fff0b8";

export const SUBMERSIBLE_HULL =
  "M0-43C8-39 12.5-24 12.5-7C12.5 12 8 29 2.5 40H-2.5C-8 29-12.5 12-12.5-7C-12.5-24-8-39 0-43Z";
/** Her diving planes and her flukes. */
export const SUBMERSIBLE_FINS = "M0-30L19-16L20-9L0-15L-20-9L-19-16ZM0 22L15 35L16 43L0 38L-16 43L-15 35Z";

export const SUBMERSIBLE_TOWER = "M0-16Q7-13 7-5Q7 3 0 10Q-7 3-7-5Q-7-13 0-16Z";
const SPUR = "M-2.6-40L0-54L2.6-40Z";

const SHEEN = tag(
  "linearGradient",
  { id: "sheen" },
  stops(
    [0, "#1c0d04", 0.65],
    [0.25, "#5b2f0e", 0.08],
    [0.45, "#fff3d6", 0.5],
    [0.7, "#5b2f0e", 0.1],
    [1, "#1c0d04", 0.7],
  ),
);

const strake = (y: number) => `M-14 ${y}Q0 ${y + (y + 6) * 0.16} 14 ${y}`;
const STRAKES = [-30, -20, 9, 19, 28].map(strake).join("");

const scuttle = (x: number, y: number, radius: number) => disc(x, y, radius, LAMP, edged("#5b3a10", 0.8));

const tower = ({ colour }: Side) =>
  [
    shape(SUBMERSIBLE_TOWER, "#140a03", { opacity: 0.5, transform: "translate(1 2)", ...blurred(1) }),
    shape(SUBMERSIBLE_TOWER, colour, edged(IRON, 0.9)),
    disc(0, -4, 4.3, GILT, edged(IRON, 0.8)),
    disc(0, -4, 2.3, "none", edged(IRON, 0.6)),
    line("M-2.3-4h4.6M0-6.3v4.6", IRON, 0.5),
    scuttle(0, -12, 1.6),
  ].join("");

export const submersibleOf = (side: Side): Drawing =>
  drawing(
    24,
    56,
    SHEEN,
    shape(SUBMERSIBLE_FINS, side.colour, edged(IRON, 0.9)),
    line("M12-12.8L18.8-10.8M-12-12.8L-18.8-10.8M5 38L14.8 41M-5 38L-14.8 41", FLAG_TRIM, 1.2),
    shape(SPUR, "#d5dde2", edged(IRON, 0.8)),
    group(
      { transform: "translate(0 44)" },
      line("M0-5V0", IRON, 2),
      shape("M0 0Q4-3 8-.6Q5 2.4 0 0Q-4 3-8 .6Q-5-2.4 0 0Z", GILT, edged(IRON, 0.6)),
    ),
    within(
      "plating",
      SUBMERSIBLE_HULL,
      shape(SUBMERSIBLE_HULL, COPPER),
      line(strake(14), side.colour, 8),
      shape(`${strake(-30)}V-45H-14Z`, GILT),
      line(STRAKES, IRON, 0.6),
      line(STRAKES, "#ffe2a8", 0.9, { "stroke-dasharray": "0 2.4", transform: "translate(0 1.5)" }),
      shape(SUBMERSIBLE_HULL, "url(#sheen)"),
    ),
    line(SUBMERSIBLE_HULL, IRON, 1.1),
    line("M0-40V-18M0 13V38", IRON, 1.7, { "stroke-dasharray": "2.4 1.6", "stroke-linecap": "butt" }),
    ...[-1, 1].flatMap((beam) => [
      scuttle(beam * 4.6, -26, 2.5),
      ...times(3, (port) => scuttle(beam * 9.6, port * 6 - 10, 1.2)),
    ]),
    tower(side),
  );

/** The sea that breaks along her while she is surfaced. */
export const SUBMERSIBLE_WASH = drawing(
  22,
  52,
  line(SUBMERSIBLE_HULL, PALETTE.foam, 7, { opacity: 0.5, ...blurred(1) }),
);

/** Her bulk, seen through the water. The pale rim keeps her in sight on a dark sea. */
export const SUBMERSIBLE_LOOM = drawing(
  34,
  62,
  line(SUBMERSIBLE_HULL + SUBMERSIBLE_FINS, "#5cc4d6", 6, { opacity: 0.5, ...blurred(2) }),
  group(blurred(1), ...[SUBMERSIBLE_HULL, SUBMERSIBLE_FINS, SPUR].map((part) => shape(part, "#04283c"))),
);

/** The water over her, which takes the warmth out of her colours. */
export const SUBMERSIBLE_MURK = drawing(24, 56, shape(SUBMERSIBLE_HULL, "#12708c", { opacity: 0.4 }));
