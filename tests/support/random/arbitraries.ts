import fc from "fast-check";

export const oneOf = <const T>(values: readonly T[]): fc.Arbitrary<T> => fc.constantFrom(...values);

export const between = (min: number, max: number): fc.Arbitrary<number> => fc.integer({ min, max });

type Fields<T> = { [K in keyof T]: fc.Arbitrary<T[K]> };

/** A record that always has the first fields, and may have any of the second. */
export function withSome<A extends object, B extends object = object>(
  always: Fields<A>,
  sometimes?: Fields<B>,
): fc.Arbitrary<A & Partial<NoInfer<B>>> {
  const fields: Record<string, fc.Arbitrary<unknown>> = { ...always, ...sometimes };
  return fc
    .tuple(fc.record(fields), fc.subarray(Object.keys(sometimes ?? {})))
    .map(([values, chosen]) =>
      Object.entries(values).filter(([key]) => key in always || chosen.includes(key)),
    )
    .map((entries) => Object.fromEntries(entries) as A & Partial<B>);
}

export const is = <const T>(value: T): fc.Arbitrary<T> => fc.constant(value);
