// A shape is declared once, as the forgiving reader of a file. Its type, its strict check and its JSON Schema follow.
import { z } from "zod";

interface Reader {
  /** What it takes when that is plainly spelt, for the JSON Schemas and the manual. */
  plain: () => z.ZodType;
  /** Checks a value that it gave. */
  exact?: () => z.ZodType;
}

/** A forgiving reader is a function, which zod can't look into. */
export const READERS = new WeakMap<z.core.$ZodType, Reader>();

/** Any value but a missing one. `Input` is what typed callers may write. */
export const present = <Input>() => z.custom<Input>((value) => value !== undefined);

/** The start of a reader, to be followed by the transform that reads. */
export function reader<Input>(plain: Reader["plain"], exact?: Reader["exact"]) {
  const schema = present<Input>();
  READERS.set(schema, { plain, exact });
  return schema;
}

/** Checks a value that the app wrote in the engine's own form: no spelling is forgiven, and no default filled in. */
export const strict = <Value>(schema: z.ZodType<Value>) => exactOf(schema) as z.ZodType<Value>;

/** The same for an object, as one that can be extended. */
export function strictFields<Shape extends z.ZodRawShape>({ shape }: { shape: Shape }) {
  const entries = Object.entries(shape).map(([key, field]) => [key, exactOf(field)]);
  return z.object(Object.fromEntries(entries) as Shape);
}

function exactOf(schema: z.core.$ZodType): z.ZodType {
  if (schema instanceof z.ZodLiteral) return schema;
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault) return exactOf(schema.unwrap());
  if (schema instanceof z.ZodOptional) return exactOf(schema.unwrap()).optional();
  if (schema instanceof z.ZodNullable) return exactOf(schema.unwrap()).nullable();
  if (schema instanceof z.ZodObject) return strictFields(schema);
  const exact = schema instanceof z.ZodPipe ? READERS.get(schema.in)?.exact : undefined;
  if (!exact) throw new Error("What a transform gives can't be worked out from what it takes.");
  return exact();
}

export interface Derived<S extends z.ZodType> extends z.ZodOptional<S> {
  readonly derived: true;
}

/** A field that a file may leave out, since its default is worked out from others. `usual` says how, in the manual. */
export const derived = <S extends z.ZodType>(schema: S, usual: string) =>
  schema.optional().meta({ derived: true, usual }) as Derived<S>;

type Complete<Shape> = { [Key in keyof Shape]: Shape[Key] extends Derived<infer S> ? S : Shape[Key] };

/** The shape of a value once its derived fields are worked out. */
export function complete<Shape extends Record<string, z.ZodType>>(shape: Shape) {
  const entries = Object.entries(shape).map(([key, field]) => [
    key,
    field instanceof z.ZodOptional && field.meta()?.derived ? field.unwrap() : field,
  ]);
  return z.object(Object.fromEntries(entries) as Complete<Shape>);
}

/** The fields of a value that a shape has, in the shape's order, which is the order that they are written in. */
export function only<S extends z.ZodObject>({ shape }: S, value: z.output<S>): z.output<S> {
  const kept: Record<string, unknown> = {};
  for (const key in shape) if (value[key] !== undefined) kept[key] = value[key];
  return kept as z.output<S>;
}
