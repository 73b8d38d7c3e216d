import type { z } from "zod";
import { PURPOSES } from "..";
import { BOUNDS } from "./bounds";
import { each, fields, list } from "./shapes";
import { name, whole } from "./values";

/** Only the file's size limits these lists, since a played command lists every roll of every gun. */
const byPurpose = <Entry extends z.ZodType>(entry: Entry) =>
  fields(each(PURPOSES, list(entry, Infinity).optional())).optional();

const roll = whole(BOUNDS.roll);

export const scriptFields = {
  rolls: byPurpose(roll.nullable()).describe(
    "The dice, in the order that the command needs them. The seed supplies a `null` and anything past the end. A roll that the dice can't give is an error, and so is a spare one.",
  ),
  typed: byPurpose(whole([0, BOUNDS.roll[1]])).describe(
    "The positions in `rolls`, from 0, that a person rolled. The default is all that are listed.",
  ),
  bonuses: byPurpose(roll.nullish().transform((bonus) => bonus ?? 0)).describe(
    "Extras such as Bless, up to ±100, each at the position in `rolls` where its roll starts.",
  ),
  choices: list(name, Infinity)
    .optional()
    .describe(
      "Answers to what the command asks, such as which battery takes an opportunity attack. The default is the first option.",
    ),
};

/** The dice and decisions that a command carries. A played command lists them all. */
export interface Script extends z.output<z.ZodObject<typeof scriptFields>> {}
