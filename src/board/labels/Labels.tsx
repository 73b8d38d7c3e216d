import type { Facing } from "../../engine";
import { bulkOf } from "../art/builds";
import { toScreen, type View } from "../camera/framing";
import { boxAround, grown, holds, squareAround, type Box } from "../geometry/boxes";
import { clamp } from "../geometry/points";
import { centreOf, HEX_STEP } from "../layout";
import { bearingOf, type Bearing } from "../reel/course";
import type { Picture } from "../reel/Projector";
import type { Callout } from "../reel/show";
import { isPresent, type Vessel } from "../reel/vessel";
import type { ShipMark } from "../scene";
import type { Measure } from "../usePointer";
import { plotCaptions, rulerCaptions, sightlineCaption, zoneCaption } from "./captions";
import { Floating, type Floater } from "./Floating";
import { Nameplate } from "./Nameplate";
import { around, type Obstacle } from "./placement";
import { pinnedAt, pinsOf, PlotPins, type Pins } from "./PlotPins";
import { WindRose } from "./WindRose";

interface LabelsProps {
  picture: Picture;
  view: View;
  clearing: Box;
  measure: Measure | null;
  large: boolean;
  onPickShip: (id: string) => void;
  onPickFacing: (facing: Facing) => void;
}

const TV_SCALE = 1.5;
/** Farther out than this, nameplates shrink so as not to bury the ships. */
const LEAST_SCALE_FOR_FULL_PLATES = 0.55;

/** Every word and button on the board. They are DOM, so they stay crisp and a screen reader finds them. */
export function Labels({ picture, view, clearing, measure, large, onPickShip, onPickFacing }: LabelsProps) {
  const { scene, callouts } = picture;
  const magnification = large ? TV_SCALE : 1;
  const vessels = picture.vessels.filter(isPresent);
  const pins = pinsOf(scene.plot, view, magnification);
  const rose = roseIn(clearing, magnification);
  const reach = scene.reach.map((hex) => squareAround(toScreen(view, centreOf(hex)), HEX_STEP * view.scale));

  const plateOf = (vessel: Vessel): Floater => {
    const anchor = toScreen(view, vessel);
    const hull = grown(footprintOf(vessel, vessel.mark, view), 5);
    // A plate whose ship is out of sight goes with her, instead of crowding the edge.
    const inSight = holds(grown(clearing, hull.height / 2), anchor);
    return {
      key: `ship ${vessel.mark.id}`,
      anchor,
      offsets: (size) => around(hull, size).slice(0, inSight ? undefined : 1),
      content: <Nameplate ship={vessel.mark} onPick={onPickShip} />,
    };
  };

  return (
    <div
      className="board-labels"
      data-far={view.scale < LEAST_SCALE_FOR_FULL_PLATES}
      data-measuring={scene.ruler !== null}
    >
      <WindRose windFrom={scene.windFrom} box={rose} />
      <Floating
        floaters={[
          ...vessels.map(plateOf),
          ...plotCaptions(scene.plot, view),
          ...scene.sightlines.flatMap((line, index) =>
            line.label ? sightlineCaption(line, index, view) : [],
          ),
          ...scene.zones.flatMap((zone, index) =>
            zone.label ? zoneCaption(zone, index, view, clearing) : [],
          ),
          ...rulerCaptions(measure, scene.ruler, view),
        ]}
        obstacles={[
          { box: rose, weight: 1 },
          ...reach.map((box) => ({ box, weight: 0.2 })),
          ...vessels.map((vessel) => ({ box: footprintOf(vessel, vessel.mark, view), weight: 1.3 })),
          ...plotObstacles(picture, pins, view, magnification),
        ]}
        clickable={reach}
        clearing={clearing}
      />
      <PlotPins pins={pins} onPickFacing={onPickFacing} />
      {callouts.map((callout) => (
        <CalloutText key={callout.key} callout={callout} view={view} />
      ))}
    </div>
  );
}

function CalloutText({ callout, view }: { callout: Callout; view: View }) {
  return (
    <span
      className="board-callout"
      data-kind={callout.kind}
      data-lane={callout.lane % 3}
      style={pinnedAt(toScreen(view, callout.at))}
      aria-hidden="true"
    >
      {callout.text}
    </span>
  );
}

/** Bottom left, and smaller on a phone. */
function roseIn(clearing: Box, magnification: number): Box {
  const width = clamp(Math.min(clearing.width, clearing.height) * 0.24, 84, 136 * magnification);
  const margin = width / 10;
  return {
    x: clearing.x + margin,
    y: clearing.y + clearing.height - width * 1.08 - margin,
    width,
    height: width * 1.08,
  };
}

/** The box on screen that a ship fills, yards and all. */
function footprintOf(bearing: Bearing, { look }: ShipMark, view: View): Box {
  const { halfLength, halfBeam } = bulkOf(look);
  const extent = (along: number, across: number) =>
    2 * view.scale * Math.hypot((halfLength + 10) * along, halfBeam * 2 * across);
  const [sin, cos] = [Math.sin(bearing.heading), Math.cos(bearing.heading)];
  return boxAround(toScreen(view, bearing), { width: extent(sin, cos), height: extent(cos, sin) });
}

function plotObstacles(
  { scene: { plot, ships } }: Picture,
  pins: Pins,
  view: View,
  magnification: number,
): Obstacle[] {
  const ship = ships.find(({ id }) => id === plot?.ship);
  if (!plot || !ship) return [];
  const ghosts = [...plot.track.slice(-1), ...(plot.ifFailed ? [plot.ifFailed] : [])];
  return [
    ...ghosts.map((pose) => ({ box: footprintOf(bearingOf(pose), ship, view), weight: 1.3 })),
    ...pins.steps.map((at) => ({ box: squareAround(at, 30 * magnification), weight: 3 })),
    ...pins.facings.map(({ at }) => ({ box: squareAround(at, 40 * magnification), weight: 4 })),
  ];
}
