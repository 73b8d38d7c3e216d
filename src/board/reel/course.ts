import { Easing } from "@tweenjs/tween.js";
import { distance, type Pose } from "../../engine";
import { between, clamp, mix, pairs, swing, times, type Point } from "../geometry/points";
import { centreOf, headingOf } from "../layout";

export interface HeadedPoint extends Point {
  heading: number;
}

/** A track made smooth. Its length is in hexes, with a little added for each turn. */
export interface SmoothTrack {
  length: number;
  at(along: number): HeadedPoint;
}

const TURN_LENGTH = 0.4;
/** She is drawn at her average over this much of the track, which rounds its corners and eases its ends. */
const SMOOTHING = 1.1;
const SAMPLES = 12;

export const bearingOf = ({ at, facing }: Pose): HeadedPoint => ({
  ...centreOf(at),
  heading: headingOf(facing),
});

export function courseOf(start: Pose, track: readonly Pose[]): SmoothTrack {
  let end = { ...bearingOf(start), along: 0 };
  const legs = pairs([start, ...track]).flatMap(([from, to]) => {
    const turn = swing(headingOf(from.facing), headingOf(to.facing));
    const length = distance(from.at, to.at) + (Math.abs(turn) / (Math.PI / 3)) * TURN_LENGTH;
    const first = end;
    end = { ...centreOf(to.at), heading: first.heading + turn, along: first.along + length };
    return length > 0 ? [{ from: first, to: end }] : [];
  });

  function exactlyAt(along: number): HeadedPoint {
    const leg = legs.find(({ to }) => along <= to.along);
    if (!leg) return end;
    const share = clamp((along - leg.from.along) / (leg.to.along - leg.from.along), 0, 1);
    const heading = mix(leg.from.heading, leg.to.heading, Easing.Sinusoidal.InOut(share));
    return { ...between(leg.from, leg.to, share), heading };
  }

  return {
    length: end.along + SMOOTHING,
    at(along) {
      const samples = times(SAMPLES, (sample) => exactlyAt(along - (SMOOTHING * sample) / (SAMPLES - 1)));
      const mean = (measure: keyof HeadedPoint) =>
        samples.reduce((sum, each) => sum + each[measure], 0) / SAMPLES;
      return { x: mean("x"), y: mean("y"), heading: mean("heading") };
    },
  };
}
