import { hasYielded, type Status } from "../../engine";
import type { ShipMark } from "../scene";

/** The state of a ship's sails. */
export type Canvas = "set" | "holed" | "torn" | "rags" | "bare" | "furled";

export function canvasLeft(share: number, furled: boolean): Canvas {
  if (share <= 0) return "bare";
  if (furled) return "furled";
  if (share <= 0.25) return "rags";
  if (share <= 0.5) return "torn";
  return share <= 0.85 ? "holed" : "set";
}

export const isAdrift = (status: Status): boolean => status !== "active" && !hasYielded(status);

type Aloft = Pick<ShipMark, "status" | "conditions" | "hullShare" | "sailShare" | "furled">;

/** A mauled ship looks it aloft, even where the rules keep no count of her sails. */
export function canvasOf({ status, conditions, hullShare, sailShare, furled }: Aloft): Canvas {
  const mauled =
    conditions.includes("tornSails") ||
    conditions.includes("fallingRigging") ||
    hullShare < 0.25 ||
    isAdrift(status);
  return canvasLeft(Math.min(sailShare, mauled ? 0.5 : 1), furled || hasYielded(status));
}
