import type { Facing } from "../../engine";

export const COMPASS: Record<Facing, string> = {
  N: "north",
  NE: "north-east",
  SE: "south-east",
  S: "south",
  SW: "south-west",
  NW: "north-west",
};
