import type { CSSProperties } from "react";
import type { Facing } from "../../engine";
import { toScreen, type Viewpoint } from "../camera/framing";
import { boundsOf, grown, type Box } from "../geometry/boxes";
import { clamp, plus, toward, type Point } from "../geometry/points";
import { centreOf, headingOf, HEX_STEP, hexesAlong } from "../layout";
import type { DrawnPlot } from "../scene";

/** Where the step numbers and the facing buttons of a plot go on screen. */
export interface Pins {
  /** About how wide a button is. */
  size: number;
  steps: Point[];
  facings: { facing: Facing; at: Point; current: boolean }[];
}

const BUTTON_SIZE = 44;
const LEAST_SCALE_FOR_STEPS = 0.33;

export const pinnedAt = ({ x, y }: Point): CSSProperties => ({ left: Math.round(x), top: Math.round(y) });

export function pinsOf(
  plot: DrawnPlot | null,
  view: Viewpoint,
  magnification: number,
  steerable: boolean,
): Pins {
  const end = plot?.track.at(-1);
  const size = BUTTON_SIZE * magnification;
  if (!plot || !end) return { size, steps: [], facings: [] };
  const ghost = toScreen(view, centreOf(end.at));
  // Wide enough for six buttons, and between one hex and the next, whose middles stay free to be clicked.
  const step = HEX_STEP * view.scale;
  const ring = step * (Math.max(1, Math.ceil(size / step - 0.5)) + 0.5);
  const stepped = view.scale < LEAST_SCALE_FOR_STEPS ? [] : hexesAlong(plot.track).slice(1, -1);
  return {
    size,
    steps: stepped.map((hex) => toScreen(view, centreOf(hex))),
    facings: (steerable ? plot.facings : []).map((facing) => ({
      facing,
      at: toward(ghost, headingOf(facing), ring),
      current: facing === end.facing,
    })),
  };
}

/** The facing buttons, moved as one by the least that brings them all on screen. */
export function keptWithin(clearing: Box, pins: Pins): Pins {
  if (pins.facings.length === 0) return pins;
  const { x, y, width, height } = grown(boundsOf(pins.facings.map(({ at }) => at)), pins.size / 2);
  const shift = {
    x: clamp(0, clearing.x - x, clearing.x + clearing.width - x - width),
    y: clamp(0, clearing.y - y, clearing.y + clearing.height - y - height),
  };
  return { ...pins, facings: pins.facings.map((pin) => ({ ...pin, at: plus(pin.at, shift) })) };
}

export function PlotPins({ pins, onPickFacing }: { pins: Pins; onPickFacing?: (facing: Facing) => void }) {
  return (
    <>
      {pins.steps.map((at, step) => (
        <span key={step} className="board-step" style={pinnedAt(at)} aria-hidden="true">
          {step + 1}
        </span>
      ))}
      {pins.facings.map(({ facing, at, current }) => (
        <button
          key={facing}
          type="button"
          className="board-facing"
          style={pinnedAt(at)}
          aria-label={`Face ${facing}`}
          aria-pressed={current}
          onClick={() => {
            onPickFacing?.(facing);
          }}
        >
          <svg viewBox="-12 -12 24 24" style={{ rotate: `${headingOf(facing)}rad` }} aria-hidden="true">
            <path d="M0-7L5.5 6L0 3L-5.5 6Z" fill="currentColor" />
          </svg>
        </button>
      ))}
    </>
  );
}
