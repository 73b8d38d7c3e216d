import { Easing } from "@tweenjs/tween.js";
import { RIPPLE, SPRAY } from "../art/fireworks";
import { mix, times, toward, type Point } from "../geometry/points";
import { scatter } from "../geometry/scatter";
import { SPLASHDOWN } from "../reel/script";
import type { Shift, Show } from "../reel/show";
import { during, type Speck } from "./speck";
import { boil } from "./underwater";

const slowing = Easing.Cubic.Out;

export const splash = (at: Point, age: number, size: number): Speck[] => [
  ...during(age, 1000, (share) => [
    { drawing: RIPPLE, at, scale: mix(0.2, 1.1, slowing(share)) * size, alpha: (1 - share) * 0.8 },
  ]),
  ...during(age, 560, (share) => [
    { drawing: SPRAY, at, scale: mix(0.3, 1, slowing(share)) * size, alpha: 1 - share ** 2 },
  ]),
];

export function founderingAt({ at, start, end }: Show["sinkings"][number], time: number): Speck[] {
  return times(7, (gulp) => {
    const [spot, age] = [toward(at, gulp * 2.4, 30 - gulp * 5), time - mix(start, end, gulp / 7)];
    return at.level < 0 ? boil(spot, age, 1, gulp) : splash(spot, age, gulp === 6 ? 2.6 : 1.1);
  }).flat();
}

/** What a change of level does to the water. */
export function shiftAt({ from, to, start, end }: Shift, time: number): Speck[] {
  const { foot, heading } = to;
  const alongHer = (draw: (at: Point, place: number) => Speck[]) =>
    [-1, 0, 1].flatMap((place) => draw(toward(foot, heading, place * 30), place));
  if (from.level > 0 && to.level <= 0) {
    const age = time - mix(start, end, SPLASHDOWN);
    const ring = times(10, (gout) => {
      const spot = toward(
        toward(foot, heading, Math.cos(gout * 0.63) * 48),
        heading + Math.PI / 2,
        Math.sin(gout * 0.63) * 30,
      );
      return splash(spot, age - scatter(gout) * 120, 1.5);
    });
    return [...ring.flat(), ...splash(foot, age, 3.8).filter(({ drawing }) => drawing === RIPPLE)];
  }
  if (Math.min(from.level, to.level) >= 0) return [];
  const age = time - mix(start, end, to.level === 0 ? 0.6 : 0.1);
  const breaksSurface = from.level === 0 || to.level === 0;
  return alongHer((at, place) => [
    ...boil(at, age, 0.9, place),
    ...(breaksSurface ? splash(at, age + place * 70, 1.4) : []),
  ]);
}
