import { z } from "zod";
import { PICTURES } from "../../engine/schema/bounds";
import { isDigest } from "../pictures";
import { backdrop, token } from "./pictures";
import { fields, list } from "../../engine/schema/shapes";
import { name, whole } from "../../engine/schema/values";

const digest = z.string().refine(isDigest);

/** The latest time that a `Date` can hold. */
const END_OF_TIME = 8.64e15;

/** What a backup adds to each of its files. */
export const kept = fields({
  uid: name.optional(),
  savedAt: whole([0, END_OF_TIME]).optional(),
  pictures: fields({
    backdrop: backdrop.extend({ image: digest.or(backdrop.shape.image) }).nullable(),
    tokens: list(fields({ ship: name, image: digest.or(token) }), PICTURES.tokens),
  }).optional(),
});

export type Kept = z.output<typeof kept>;
