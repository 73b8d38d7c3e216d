import { z } from "zod";
import { LIMITS } from "..";
import { BOUNDS } from "./bounds";
import { id } from "./ids";
import { fields, list, tagged } from "./shapes";
import { flag, hex, name, whole } from "./values";

const whose = { side: name, secret: flag.default(false) };

const objective = tagged("type", [
  fields({
    type: z.literal("reach"),
    ...whose,
    at: hex,
    radius: whole(BOUNDS.radius).default(2),
    ship: id.optional(),
  }),
  fields({ type: z.literal("survive"), ...whose, rounds: whole(BOUNDS.rounds), ship: id.optional() }),
  fields({ type: z.literal("take"), ...whose, ship: id }),
]);

export const objectives = list(objective, LIMITS.objectives, "objectives").default([]);
