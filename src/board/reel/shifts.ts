// Climbs, dives and falls.
import { Easing } from "@tweenjs/tween.js";
import { between, mix } from "../geometry/points";
import { centreOf } from "../layout";
import type { Cue, ShipMark } from "../scene";
import { SPLASHDOWN, type Beat } from "./script";
import type { DrawnShip } from "./vessel";

/** A flyer must come down before she can sink. */
export function withFalls(cues: readonly Cue[], cast: DrawnShip[]): Cue[] {
  const levels = new Map(cast.map(({ mark }) => [mark.id, mark.level]));
  return cues.flatMap((cue): Cue[] => {
    if (cue.type === "level") levels.set(cue.ship, cue.level);
    const falls = cue.type === "sink" && (levels.get(cue.ship) ?? 0) > 0;
    return falls ? [{ type: "level", ship: cue.ship, level: 0 }, cue] : [cue];
  });
}

/** A flyer that falls may be carried to a clear hex, which only the scene that follows tells of. */
export function withLanding(own: Beat[], after: ShipMark | undefined): Beat[] {
  const last = own.findLast(({ cue }) => cue.type === "level" || cue.type === "move");
  return own.map((beat) =>
    after && beat === last && beat.cue.type === "level" ? { ...beat, landing: centreOf(after.at) } : beat,
  );
}

/** A fall gathers speed and ends early, to leave time for its splash. */
export function shifted(vessel: DrawnShip, to: number, progress: number, landing = vessel.foot): DrawnShip {
  const falls = vessel.level > 0 && to === 0;
  const share = falls
    ? Easing.Quadratic.In(Math.min(1, progress / SPLASHDOWN))
    : Easing.Quadratic.InOut(progress);
  const mark =
    share > 0.5 ? { ...vessel.mark, level: to, underWay: vessel.mark.underWay && !falls } : vessel.mark;
  return { ...vessel, mark, level: mix(vessel.level, to, share), foot: between(vessel.foot, landing, share) };
}
