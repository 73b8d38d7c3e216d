// V8 reads objects that have the same fields in the same order several times quicker than a mixture.

/** Gives copies that have every one of these fields. They are not for a stored battle, where no field is `undefined`. */
export function shapeOf(fields: readonly string[]): <Value extends object>(value: Value) => Value {
  const blanks = fields.map((field) => [field, undefined] as const);
  return (value) => Object.assign(Object.fromEntries(blanks), value);
}

/** `{ ...value, ...more }`. In Node 20, a spread that is followed by a new field gives every copy a shape of its own. */
export const extended = <Value extends object, More extends object>(
  value: Value,
  more: More,
): Omit<Value, keyof More> & More => Object.assign({}, value, more);
