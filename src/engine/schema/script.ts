import type { z } from "zod";
import { PURPOSES, type Script } from "..";
import { BOUNDS } from "./bounds";
import { each, fields, list } from "./shapes";
import { name, whole } from "./values";

/** Only the file's size limits these lists, since a played command lists every roll of every gun. */
const byPurpose = <Entry extends z.ZodType>(entry: Entry) =>
  fields(each(PURPOSES, list(entry, Infinity).optional())).optional();

const roll = whole(BOUNDS.roll);

export const scriptFields = {
  rolls: byPurpose(roll.nullable()),
  typed: byPurpose(whole([0, BOUNDS.roll[1]])),
  bonuses: byPurpose(roll.nullish().transform((bonus) => bonus ?? 0)),
  choices: list(name, Infinity).optional(),
} satisfies Record<keyof Script, z.ZodType>;
