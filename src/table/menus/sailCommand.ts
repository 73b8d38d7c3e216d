import type { CommandOf, Maneuver } from "../../engine";

export type HelmMode = Maneuver | "sail";

/** All of a helm order but its path. */
export interface HelmOptions extends Pick<CommandOf<"sail">, "level" | "hide"> {
  mode: HelmMode;
}

export const sailCommand = (
  ship: string,
  { mode, level, hide }: HelmOptions,
  path: string,
): CommandOf<"sail"> => ({
  type: "sail",
  ship,
  path,
  ...(mode !== "sail" && { maneuver: mode }),
  ...(level !== undefined && { level }),
  ...(hide && { hide }),
});
