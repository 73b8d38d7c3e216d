import type { D20Purpose, Roller } from "../dice/rolls";
import type { Bonus, Target } from "../events";
import type { Effect } from "../ships/effects";

/** A d20 test, described but not yet rolled. The odds, the bot's estimate and the log all come from it. */
export interface Test {
  purpose: D20Purpose;
  /** Who makes it, and what it is for. */
  name: string;
  label: string;
  roller: Roller;
  bonuses: Bonus[];
  advantages: string[];
  disadvantages: string[];
  /** Range increments past the first. */
  rangeSteps: number;
  against?: Target;
  /** A natural 1 fails it, as it does a crew check. */
  fumbles?: boolean;
  /** The effects that are counted in it. */
  effects: Effect[];
}

export const totalOf = (bonuses: readonly Bonus[]): number =>
  bonuses.reduce((sum, { value }) => sum + value, 0);

/** +1 is the better of two dice; −n is the worst of n + 1. */
export function netSteps({ advantages, disadvantages, rangeSteps }: Test): number {
  return Math.min(1, advantages.length) - Math.max(Math.min(1, disadvantages.length), rangeSteps);
}

export const CRITICAL_FACE = 20;

export function succeeds({ purpose, fumbles }: Test, face: number, total: number, target: number): boolean {
  if (purpose === "attack" && (face === 1 || face === CRITICAL_FACE)) return face === CRITICAL_FACE;
  return total >= target && !(fumbles && face === 1);
}

/** The chance that the die which is kept shows this face or more. */
export function chanceOfAtLeast(test: Test, face: number): number {
  const oneDie = Math.min(1, Math.max(0, (21 - face) / 20));
  const steps = netSteps(test);
  return steps > 0 ? 1 - (1 - oneDie) ** 2 : oneDie ** (1 - steps);
}

export function chanceOf(test: Test, target = test.against?.value ?? 0): number {
  const needed = target - totalOf(test.bonuses);
  if (test.purpose === "attack") return chanceOfAtLeast(test, Math.min(CRITICAL_FACE, Math.max(2, needed)));
  return chanceOfAtLeast(test, test.fumbles ? Math.max(2, needed) : needed);
}

/** The chance that one test's total is higher than another's. */
export function chanceToBeat(test: Test, rival: Test): number {
  let chance = 0;
  for (let face = 1; face <= 20; face++) {
    const onThisFace = chanceOfAtLeast(rival, face) - chanceOfAtLeast(rival, face + 1);
    chance += onThisFace * chanceOf(test, face + totalOf(rival.bonuses) + 1);
  }
  return chance;
}
