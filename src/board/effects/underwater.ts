import { Easing } from "@tweenjs/tween.js";
import { BUBBLE, DEEP_FLASH, RIPPLE, TORPEDO } from "../art/fireworks";
import { between, headingTo, mix, plus, times, toward, type Point } from "../geometry/points";
import { jitter, scatter } from "../geometry/scatter";
import { bulkAsDrawn } from "../reel/heights";
import type { DrawnShip } from "../reel/vessel";
import { during, flare, type Speck } from "./speck";

const TRAIL = { bubbles: 22, ms: 900 };

/** A diver's breath, which trails astern when she is under way. */
export function bubblesOf(vessel: DrawnShip, time: number): Speck[] {
  const { halfLength } = bulkAsDrawn(vessel);
  const [from, length] = vessel.mark.underWay ? [halfLength, 62] : [halfLength * 0.3, 34];
  const strength = Math.min(1, -vessel.level) * (vessel.mark.hidden ? 0.5 : 1);
  return times(11, (bubble) => {
    const share = (time / 3200 + bubble / 11) % 1;
    const astern = toward(vessel, vessel.heading, -from - share * length);
    return {
      drawing: BUBBLE,
      at: toward(astern, vessel.heading + Math.PI / 2, jitter(bubble, 1) * (4 + share * 13)),
      scale: mix(0.35, 1, share) * mix(0.6, 1.2, scatter(bubble, 2)),
      alpha: flare(share) * strength,
    };
  });
}

/** Air that boils up round a point. */
export const boil = (at: Point, age: number, size: number, seed: number): Speck[] =>
  during(age, 1000, (share) =>
    times(12, (bubble) => ({
      drawing: BUBBLE,
      at: toward(at, bubble * 2.4, Easing.Cubic.Out(share) * size * mix(6, 34, scatter(seed, bubble))),
      scale: mix(0.5, 1.4, share) * mix(0.5, 1.1, scatter(seed, bubble, 1)),
      alpha: 1 - share ** 2,
    })),
  );

/** A shot that runs through the water for `ms`, and the bubbles that it leaves. */
export function run(from: Point, to: Point, age: number, ms: number): Speck[] {
  const trail = times(TRAIL.bubbles, (bubble) => {
    const along = bubble / TRAIL.bubbles;
    return during(age - along * ms, TRAIL.ms, (share) => [
      {
        drawing: BUBBLE,
        at: plus(between(from, to, along), {
          x: jitter(bubble, 3) * share * 9,
          y: jitter(bubble, 4) * share * 9,
        }),
        scale: mix(0.45, 1.1, share) * mix(0.6, 1.1, scatter(bubble, 5)),
        alpha: 1 - share,
      },
    ]);
  });
  const shot = during(age, ms, (share) => [
    { drawing: TORPEDO, at: between(from, to, share), heading: headingTo(from, to), scale: 1, alpha: 0.9 },
  ]);
  return [...trail.flat(), ...shot];
}

/** A hit under water has no flame and no splinters. */
export const muffledHit = (at: Point, age: number, size: number, seed: number): Speck[] => [
  ...during(age, 560, (share) => [
    { drawing: DEEP_FLASH, at, scale: mix(1, 2.4, share) * size, alpha: 1 - share },
    { drawing: RIPPLE, at, scale: mix(0.3, 2, Easing.Cubic.Out(share)) * size, alpha: (1 - share) * 0.7 },
  ]),
  ...boil(at, age, size, seed),
];
