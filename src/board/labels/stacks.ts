import { sameHex } from "../../engine";
import { gap } from "../geometry/points";
import { byLevel } from "../reel/heights";
import type { DrawnShip } from "../reel/vessel";

export type Stack = [DrawnShip, ...DrawnShip[]];

/** One that sails out of a hex leaves its stack at once, and one that only passes through never joins. */
const lieTogether = (a: DrawnShip, b: DrawnShip) => sameHex(a.mark.at, b.mark.at) && gap(a.foot, b.foot) < 1;

/** The vessels of each hex, highest first. Their nameplates are set in one column, in that order. */
export function stacksOf(vessels: readonly DrawnShip[]): Stack[] {
  const stacks = vessels.flatMap((vessel): Stack[] => {
    const [top, ...rest] = byLevel(vessels.filter((other) => lieTogether(vessel, other))).reverse();
    return top === vessel ? [[top, ...rest]] : [];
  });
  // The tallest columns are the hardest to find room for.
  return stacks.sort((a, b) => b.length - a.length);
}
