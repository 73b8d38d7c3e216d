// A forgiving reader is a function, which zod can't describe. So each one gives the JSON Schema of its plain spelling.
import type { z } from "zod";
import type { Bounds } from "./bounds";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** One that holds other values is handed the means to describe those. */
export type Outline = JsonSchema | ((of: (part: z.ZodType) => JsonSchema) => JsonSchema);

export const OUTLINES = new WeakMap<z.core.$ZodType, Outline>();

export const aWhole = ([minimum, maximum]: Bounds): JsonSchema => ({ type: "integer", minimum, maximum });

export const aText = (maxLength: number): JsonSchema => ({ type: "string", maxLength });

export const aMatch = (pattern: string): JsonSchema => ({ type: "string", pattern });

export const aWord = (words: readonly string[]): JsonSchema => ({ type: "string", enum: [...words] });

export const either = (...anyOf: JsonSchema[]): JsonSchema => ({ anyOf });
