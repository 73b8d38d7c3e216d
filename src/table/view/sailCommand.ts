import type { CommandOf, Maneuver } from "../../engine";

export type HelmMode = Maneuver | "sail";

export const sailCommand = (ship: string, mode: HelmMode, path: string): CommandOf<"sail"> => ({
  type: "sail",
  ship,
  path,
  ...(mode !== "sail" && { maneuver: mode }),
});
