import type { Drawing } from "../art/drawing";
import type { Point } from "../geometry/points";

/** One puff, spark or ripple, at one instant. Effects are lists of these, worked out afresh each frame. */
export interface Speck {
  drawing: Drawing;
  at: Point;
  scale: number;
  alpha: number;
  heading?: number;
  /** Widens it without lengthening it, and mirrors it if negative. */
  spread?: number;
}

/** What something shows `age` into a life of `span`, given the share of it that has passed. */
export const during = (age: number, span: number, draw: (share: number) => Speck[]): Speck[] =>
  age >= 0 && age < span ? draw(age / span) : [];

/** Rises quickly from 0 to 1 and falls slowly back. */
export const flare = (share: number): number => Math.min(1, share * 10) * (1 - share);
