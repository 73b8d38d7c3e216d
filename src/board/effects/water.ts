import { bulkOf } from "../art/builds";
import { FLOTSAM, GUST, WAKE, WAVE } from "../art/weather";
import { grown, type Box } from "../geometry/boxes";
import { times, toward, type Point } from "../geometry/points";
import { scatter } from "../geometry/scatter";
import { isPresent, type Vessel } from "../reel/vessel";
import type { Speck } from "./speck";

const WAVE_SPACING = 150;
const GUST_SPACING = 290;
const GUST_MS = 7000;
const SLICE_LENGTH = 15;

/** One spot in each square of an endless lattice, with a phase of its own from 0 to 1. */
function strewn(sea: Box, spacing: number): { at: Point; phase: number }[] {
  const { x, y, width, height } = grown(sea, spacing / 2);
  return times(Math.ceil(width / spacing) + 1, (across) =>
    times(Math.ceil(height / spacing) + 1, (down) => {
      const [column, row] = [Math.floor(x / spacing) + across, Math.floor(y / spacing) + down];
      const at = {
        x: (column + scatter(column, row, 1)) * spacing,
        y: (row + scatter(column, row, 2)) * spacing,
      };
      return { at, phase: scatter(column, row, 3) };
    }),
  ).flat();
}

export function waves(sea: Box, downwind: number, time: number): Speck[] {
  return strewn(sea, WAVE_SPACING).map(({ at, phase }) => {
    const heave = Math.sin(time / 1400 + phase * 40);
    return {
      drawing: WAVE,
      at: toward(at, downwind, heave * 3),
      scale: 0.6 + phase * 0.5,
      alpha: 0.13 + heave * 0.06,
    };
  });
}

export function gusts(sea: Box, downwind: number, time: number, size: number): Speck[] {
  return strewn(sea, GUST_SPACING * size).map(({ at, phase }) => {
    const share = (time / GUST_MS + phase) % 1;
    return {
      drawing: GUST,
      at: toward(at, downwind, (share - 0.5) * 220 * size),
      heading: downwind,
      scale: size,
      alpha: Math.sin(share * Math.PI) * 0.36,
    };
  });
}

/** What a ship leaves on the water: her wake, or her wreckage. */
export function traces(vessel: Vessel, time: number): Speck[] {
  const { mark, wake, depth } = vessel;
  if (mark.status === "sunk" || depth > 0) {
    const wreckage = mark.look === "serpent" || mark.hidden ? 0 : depth || 1;
    return [{ drawing: FLOTSAM, at: vessel, scale: 1, alpha: wreckage * 0.7 }];
  }
  if (!mark.underWay || !isPresent(vessel)) return [];
  const { halfLength, halfBeam } = bulkOf(mark.look);
  const scale = 0.5 + halfLength / 100;
  let at = toward(vessel, vessel.heading, SLICE_LENGTH * 1.4 - halfLength);
  return wake.map((heading, slice) => {
    at = toward(at, heading, -SLICE_LENGTH * scale);
    const age = slice / wake.length;
    const alpha = (1 - age) * (0.8 + Math.sin(time / 260 - slice) * 0.14) * (mark.hidden ? 0.4 : 1);
    return {
      drawing: WAKE,
      at,
      heading,
      scale,
      spread: (slice % 2 ? -1 : 1) * (halfBeam / 14 / scale) * (0.85 + age * 1.1),
      alpha,
    };
  });
}
