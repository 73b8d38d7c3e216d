import type { Look } from "../../engine";
import { bulkOf } from "../art/builds";
import { toScreen, type View } from "../camera/framing";
import { boxAround, squareAround, type Box } from "../geometry/boxes";
import { centreOf, HEX_STEP } from "../layout";
import { bearingOf, type Bearing } from "../reel/course";
import type { Picture } from "../reel/Projector";
import { isPresent } from "../reel/vessel";
import type { Scene } from "../scene";
import type { Obstacle } from "./placement";
import type { Pins } from "./PlotPins";

/** How much it matters to leave each thing uncovered, where another label counts as 1. */
const WEIGHT = { reach: 0.2, gunsmoke: 0.7, ship: 1.3, step: 3, facing: 4 };

/** The box on screen that a ship fills, yards and all. */
export function footprintOf(bearing: Bearing, look: Look, view: View): Box {
  const { halfLength, halfBeam } = bulkOf(look);
  const extent = (along: number, across: number) =>
    2 * view.scale * Math.hypot((halfLength + 10) * along, halfBeam * 2 * across);
  const [sin, cos] = [Math.sin(bearing.heading), Math.cos(bearing.heading)];
  return boxAround(toScreen(view, bearing), { width: extent(sin, cos), height: extent(cos, sin) });
}

export const reachOnScreen = ({ reach }: Scene, view: View): Box[] =>
  reach.map((hex) => squareAround(toScreen(view, centreOf(hex)), HEX_STEP * view.scale));

function ghostsOf({ plot, ships }: Scene, view: View): Box[] {
  const ship = ships.find(({ id }) => id === plot?.ship);
  if (!plot || !ship) return [];
  const poses = [...plot.track.slice(-1), ...(plot.ifFailed ? [plot.ifFailed] : [])];
  return poses.map((pose) => footprintOf(bearingOf(pose), ship.look, view));
}

/** What labels should keep off. */
export function obstaclesIn({ scene, vessels, gunsmoke }: Picture, pins: Pins, view: View): Obstacle[] {
  const weighing = (weight: number, boxes: Box[]) => boxes.map((box) => ({ box, weight }));
  const ships = vessels.filter(isPresent).map((vessel) => footprintOf(vessel, vessel.mark.look, view));
  return [
    ...weighing(WEIGHT.reach, reachOnScreen(scene, view)),
    ...weighing(
      WEIGHT.gunsmoke,
      gunsmoke.map((at) => squareAround(toScreen(view, at), 110 * view.scale)),
    ),
    ...weighing(WEIGHT.ship, [...ships, ...ghostsOf(scene, view)]),
    ...weighing(
      WEIGHT.step,
      pins.steps.map((at) => squareAround(at, pins.size * 0.75)),
    ),
    ...weighing(
      WEIGHT.facing,
      pins.facings.map(({ at }) => squareAround(at, pins.size)),
    ),
  ];
}
