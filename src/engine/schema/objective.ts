import { z } from "zod";
import { LIMITS } from "..";
import { BOUNDS } from "./bounds";
import { id } from "./ids";
import { fields, list, tagged } from "./shapes";
import { flag, hex, name, whole } from "./values";

const whose = { side: name, secret: flag.default(false) };

export const objective = tagged("type", [
  fields({
    type: z.literal("reach"),
    ...whose,
    at: hex,
    radius: whole(BOUNDS.radius).default(2),
    ship: id.optional(),
  }).describe("End a move within `radius` hexes of `at`. Without `ship`, any of the side's will do."),
  fields({
    type: z.literal("survive"),
    ...whose,
    rounds: whole(BOUNDS.rounds),
    ship: id.optional(),
  }).describe("Be in the fight when that round ends."),
  fields({ type: z.literal("take"), ...whose, ship: id }).describe("Take that ship of another side."),
]);

/** A way for one side to win. No other side is told of one that is `secret`. */
export type Objective = z.output<typeof objective>;

export const objectives = list(objective, LIMITS.objectives, "objectives").default([]);
