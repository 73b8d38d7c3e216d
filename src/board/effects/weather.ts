import type { Wind } from "../../engine";
import { RIPPLE } from "../art/fireworks";
import { GUST, RAIN, SPINDRIFT, WAVE, WHITECAP } from "../art/weather";
import { grown, type Box } from "../geometry/boxes";
import { mix, times, toward, type Point } from "../geometry/points";
import { scatter } from "../geometry/scatter";
import { downwindOf } from "../layout";
import type { Scene } from "../scene";
import type { Speck } from "./speck";

/** How the wind looks. */
export interface WindLook {
  downwind: number;
  /** How hard it blows, where a moderate wind is 1. */
  force: number;
  /** The share of waves that break. */
  whitecaps: number;
}

const WINDS: Record<Wind["strength"], Omit<WindLook, "downwind">> = {
  calm: { force: 0, whitecaps: 0 },
  light: { force: 0.5, whitecaps: 0 },
  moderate: { force: 1, whitecaps: 0 },
  strong: { force: 2, whitecaps: 0.35 },
  gale: { force: 3.5, whitecaps: 0.85 },
};

export const weatherOf = ({ windFrom, windStrength }: Scene): WindLook => ({
  downwind: downwindOf(windFrom),
  ...WINDS[windStrength ?? "moderate"],
});

const SPACING = { waves: 150, gusts: 290, rain: 135 };
const MS = { gust: 7000, whitecap: 3400, rain: 650 };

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

export function waves(sea: Box, { downwind, force }: WindLook, time: number): Speck[] {
  if (force === 0) return [];
  return strewn(sea, SPACING.waves).map(({ at, phase }) => {
    const heave = Math.sin(time / 1400 + phase * 40);
    return {
      drawing: WAVE,
      at: toward(at, downwind, heave * 3 * force),
      scale: 0.6 + phase * 0.5,
      alpha: (0.13 + heave * 0.06) * Math.min(1, force * 1.4),
    };
  });
}

/** `size` grows as the camera pulls back, so that a wider sea takes no more specks. */
export function breakers(sea: Box, { downwind, whitecaps }: WindLook, time: number, size: number): Speck[] {
  return strewn(sea, SPACING.waves * size * 0.93)
    .filter(({ phase }) => phase < whitecaps)
    .map(({ at, phase }) => {
      const share = (time / MS.whitecap + phase * 40) % 1;
      return {
        drawing: WHITECAP,
        at: toward(at, downwind, share * 46 * size),
        heading: downwind,
        scale: size * mix(0.55, 0.8 + whitecaps * 0.4, share),
        spread: (phase * 100) % 2 < 1 ? -1 : 1,
        alpha: Math.sin(share * Math.PI) * 0.62,
      };
    });
}

export function gusts(
  sea: Box,
  { downwind, force, whitecaps }: WindLook,
  time: number,
  size: number,
): Speck[] {
  if (force === 0) return [];
  return strewn(sea, SPACING.gusts * size).map(({ at, phase }) => {
    const share = ((time * force) / MS.gust + phase) % 1;
    return {
      drawing: (phase * 40) % 1 < whitecaps ? SPINDRIFT : GUST,
      at: toward(at, downwind, (share - 0.5) * 220 * size),
      heading: downwind,
      scale: size * force ** 0.3,
      alpha: Math.sin(share * Math.PI) * 0.36 * force ** 0.3,
    };
  });
}

/** Streaks that fall down the screen, leaning with the wind, and the rings where they land. */
export function rainfall(sea: Box, { downwind, force }: WindLook, time: number, size: number): Speck[] {
  const heading = Math.PI - Math.sin(downwind) * force * 0.22;
  return strewn(sea, SPACING.rain * size).flatMap(({ at, phase }) => {
    const share = (time / MS.rain + phase) % 1;
    const falling = toward(at, heading, (share - 1) * 130 * size);
    return [
      { drawing: RAIN, at: falling, heading, scale: size, alpha: Math.sin(share * Math.PI) * 0.55 },
      { drawing: RIPPLE, at, scale: size * mix(0.1, 0.42, share), alpha: (1 - share) * 0.55 },
    ];
  });
}
