import { bulkOf } from "../art/builds";
import { EMBER, FLAME, GLOW, POWDER_SMOKE, SOOT } from "../art/fireworks";
import { mix, times, toward } from "../geometry/points";
import { jitter } from "../geometry/scatter";
import { isPresent, type Vessel } from "../reel/vessel";
import { flare, type Speck } from "./speck";

/** Specks that leave a ship one after another, each drifting downwind for `ms` and then starting over. */
function plume(vessel: Vessel, downwind: number, time: number, { count, ms, length, width }: Plume) {
  return times(count, (puff) => {
    const share = (time / ms + puff / count) % 1;
    const carried = toward(vessel, downwind, share * length);
    return {
      at: toward(carried, downwind + Math.PI / 2, jitter(puff, count) * width * (0.2 + share)),
      share,
    };
  });
}

interface Plume {
  count: number;
  ms: number;
  length: number;
  width: number;
}

const SMOKE: Plume = { count: 22, ms: 4200, length: 180, width: 17 };
const SPARKS: Plume = { count: 9, ms: 1300, length: 70, width: 18 };

function blaze(vessel: Vessel, downwind: number, time: number): Speck[] {
  const { halfLength } = bulkOf(vessel.mark.look);
  const flames = [-0.3, 0.26, 0].map((along, flame) => ({
    drawing: FLAME,
    at: toward(vessel, vessel.heading, along * halfLength),
    heading: Math.sin(downwind) * 0.55 + Math.sin(time / 130 + flame * 2) * 0.12,
    scale: (along === 0 ? 1.1 : 0.72) + Math.sin(time / 90 + flame * 4) * 0.1,
    alpha: 1,
  }));
  return [
    { drawing: GLOW, at: vessel, scale: 2.8, alpha: 0.42 + Math.sin(time / 170) * 0.07 },
    ...plume(vessel, downwind, time, SMOKE).map(({ at, share }) => ({
      drawing: SOOT,
      at,
      scale: mix(0.45, 1.9, share),
      alpha: flare(share) * 0.9,
    })),
    ...flames,
    ...plume(vessel, downwind, time, SPARKS).map(({ at, share }) => ({
      drawing: EMBER,
      at,
      scale: 1,
      alpha: 1 - share * share,
    })),
  ];
}

function pall(vessel: Vessel, downwind: number, time: number): Speck[] {
  const { halfLength } = bulkOf(vessel.mark.look);
  return times(12, (puff) => {
    const share = (time / 5000 + puff * 0.37) % 1;
    const source = toward(vessel, vessel.heading, (puff / 5.5 - 1) * halfLength * 0.8);
    return {
      drawing: POWDER_SMOKE,
      at: toward(source, downwind, share * 55 - 10),
      scale: mix(0.95, 1.9, share),
      alpha: flare(share) * 0.6,
    };
  });
}

/** The fire and smoke that a ship's conditions call for. */
export function smokeAndFire(vessel: Vessel, downwind: number, time: number): Speck[] {
  if (!isPresent(vessel)) return [];
  const { conditions, hidden } = vessel.mark;
  const strength = (1 - vessel.depth) * (hidden ? 0.45 : 1);
  return [
    ...(conditions.includes("blindingSmoke") ? pall(vessel, downwind, time) : []),
    ...(conditions.includes("fire") ? blaze(vessel, downwind, time) : []),
  ].map((speck) => ({ ...speck, alpha: speck.alpha * strength }));
}
