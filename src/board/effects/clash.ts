import { Easing } from "@tweenjs/tween.js";
import { BURST, CUTLASS, GLOW } from "../art/fireworks";
import { mix, plus } from "../geometry/points";
import { IMPACT } from "../reel/script";
import type { ShotBeat } from "../reel/show";
import { during, type Speck } from "./speck";

const LINGER_MS = 450;
const SPARK = { miss: 0.4, hit: 0.8, critical: 1.3 };

/** Two blades swing together over the deck that is fought for, and strike a spark. */
export function clashAt({ cue, target, start, end }: ShotBeat, time: number): Speck[] {
  const [age, meeting] = [time - start, (end - start) * IMPACT];
  const swung = Easing.Back.In(Math.min(1, age / meeting));
  const blades = during(age, meeting + LINGER_MS, (share) =>
    [-1, 1].map((hand) => ({
      drawing: CUTLASS,
      at: plus(target, { x: hand * mix(26, 14, swung), y: 12 }),
      heading: hand * mix(0.25, -0.75, swung),
      spread: hand,
      scale: 1.15,
      alpha: Math.min(1, share * 8, (1 - share) * 5),
    })),
  );
  const at = plus(target, { x: 0, y: -4 });
  const spark = during(age - meeting, 320, (share) => [
    { drawing: GLOW, at, scale: 1.6 * SPARK[cue.result], alpha: (1 - share) * 0.5 },
    { drawing: BURST, at, scale: mix(0.5, 1, share) * SPARK[cue.result], alpha: 1 - share ** 2 },
  ]);
  return [...blades, ...spark];
}
