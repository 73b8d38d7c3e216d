import type { Look } from "../../engine";
import { clamp, swing } from "../geometry/points";
import type { ShipMark } from "../scene";
import { BUILDS, type Build, type Sail } from "./builds";
import { blurred, disc, drawing, edged, group, line, shape, type Drawing } from "./drawing";
import { bowWaveOf, floodOf, framedFor, gunsOf, hullOf, scarsOf, shadowOf, sheerOf } from "./hull";
import { clothOf, fallenMastOf, sailOf, type Canvas } from "./sails";
import { SERPENT_SPINE, serpentOf } from "./serpent";
import { FLAG_TRIM, sideOf, WHITE_FLAG, type Side } from "./sides";

/** One piece of a ship, made fast at `y` along her keel. */
export interface Part {
  drawing: Drawing;
  y: number;
  moves: Sail["cut"] | "flag" | "shadow" | "fixed";
}

export type Appearance = Pick<ShipMark, "look" | "flag" | "status" | "hullShare" | "conditions" | "underWay">;

const MOST_HOLES = 8;

const fixed = (art: Drawing): Part => ({ drawing: art, y: 0, moves: "fixed" });

function flagOf({ cut, colour, charge }: Side): Drawing {
  const cloth = shape(cut, colour, edged(FLAG_TRIM, 1)) + shape(charge, FLAG_TRIM);
  return drawing(10, 20, group({ transform: "rotate(-90) scale(.74)" }, cloth));
}

function canvasOf({ status, conditions, hullShare }: Appearance): Canvas {
  if (status === "struck") return "furled";
  const ragged =
    conditions.includes("tornSails") || conditions.includes("fallingRigging") || hullShare < 0.25;
  return ragged || status !== "active" ? "torn" : "set";
}

function sailsOf(build: Build, ship: Appearance): Part[] {
  const dismasted = ship.status !== "active" && ship.status !== "struck" && build.sails.length > 0;
  const standing = dismasted
    ? build.sails
        .slice(0, -1)
        .filter(({ cut }) => cut !== "jib")
        .slice(0, 2)
    : build.sails;
  const sails = standing.map((sail): Part => ({
    drawing: sailOf(sail, sideOf(ship.flag), canvasOf(ship)),
    y: sail.y,
    moves: sail.cut,
  }));
  return dismasted ? [...sails, { ...fixed(fallenMastOf(build)), y: -build.halfLength * 0.25 }] : sails;
}

/** Her parts, from the water up. */
export function partsOf(ship: Appearance): Part[] {
  const side = sideOf(ship.flag);
  if (ship.look === "serpent") return [fixed(serpentOf(side))];
  const build = BUILDS[ship.look];
  const holes = Math.round((1 - clamp(ship.hullShare, 0, 1)) * MOST_HOLES);
  return [
    { drawing: shadowOf(build), y: 0, moves: "shadow" },
    ...(ship.underWay ? [fixed(bowWaveOf(build))] : []),
    fixed(hullOf(build, side)),
    ...(holes > 0 ? [fixed(scarsOf(build, holes))] : []),
    ...sailsOf(build, ship),
    ...(ship.status === "sinking" ? [fixed(floodOf(build))] : []),
    { drawing: flagOf(ship.status === "struck" ? WHITE_FLAG : side), y: build.halfLength, moves: "flag" },
  ];
}

/** How a part lies when the wind blows toward `downwind`, measured from her bow. */
export function trimOf({ moves }: Part, downwind: number): { rotation: number; mirror: 1 | -1 } {
  // The nudge keeps booms on one side when the wind is dead ahead or astern, whatever the rounding.
  const wind = swing(0, downwind + 0.001);
  const lee = wind < 0 ? -1 : 1;
  const free = 1 - Math.abs(wind) / Math.PI;
  switch (moves) {
    case "square":
      return { rotation: Math.sin(wind) * 0.45, mirror: 1 };
    case "gaff":
    case "lateen":
      return { rotation: -lee * (0.1 + free * 0.55), mirror: lee };
    case "jib":
      return { rotation: -lee * free * 0.25, mirror: lee };
    case "flag":
      // It leans downwind but always trails aft, where it cannot hide her deck.
      return { rotation: Math.PI - Math.sin(wind) * 0.9, mirror: 1 };
    default:
      return { rotation: 0, mirror: 1 };
  }
}

const PORTRAIT_WIND = Math.PI / 3;

/** All her parts in one drawing. Small craft are enlarged, but not so far as to match great ships. */
export function portraitOf(look: Look, flag: number): Drawing {
  const parts = partsOf({ look, flag, status: "active", hullShare: 1, conditions: [], underWay: false });
  const placed = parts.map((part) => {
    const { rotation, mirror } = trimOf(part, PORTRAIT_WIND);
    const transform = `translate(0 ${part.y}) rotate(${(rotation * 180) / Math.PI}) scale(${mirror} 1)`;
    return group({ transform }, part.drawing.body);
  });
  const reach = look === "serpent" ? 72 : 26 + BUILDS[look].halfLength * 0.92;
  return drawing(reach * 0.6, reach, ...placed);
}

const GHOST_LINE = "#ffe9b4";
const GHOST_FILL = "#1d5068";

/** Her outline in brass, for where a move would leave her. */
export function ghostOf(look: Look): Drawing {
  if (look === "serpent") {
    const body = line(SERPENT_SPINE, GHOST_LINE, 13) + disc(0, -43, 10, GHOST_LINE);
    return drawing(34, 70, body, line(SERPENT_SPINE, GHOST_FILL, 9.5), disc(0, -43, 8.3, GHOST_FILL));
  }
  const build = BUILDS[look];
  const mainCut = build.sails.some(({ cut }) => cut === "square") ? "square" : "gaff";
  const sails = build.sails
    .filter(({ cut }) => cut === mainCut)
    .map((sail) =>
      shape(clothOf(sail), "#fff6dc", {
        ...edged(GHOST_LINE, 0.8),
        "fill-opacity": 0.6,
        transform: `translate(0 ${sail.y}) scale(.85 ${sail.cut === "square" ? 0.6 : 0.85})`,
      }),
    );
  return framedFor(
    build,
    shape(sheerOf(build, -1), "#ffdf94", { opacity: 0.7, ...blurred(4) }),
    line(`${gunsOf(build)}M0 0V${-build.halfLength - build.bowsprit * 0.6}`, GHOST_LINE, 2, {
      "stroke-linecap": "butt",
    }),
    shape(sheerOf(build), GHOST_FILL, edged(GHOST_LINE, 1.8)),
    ...sails,
  );
}
