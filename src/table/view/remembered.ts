/** Keeps what is worked out from an object that never changes, for as long as that object lives. */
export function remembered<Value>() {
  const memory = new WeakMap<object, Map<string, Value>>();
  return (from: object, key: string, work: () => Value): Value => {
    const known = memory.get(from) ?? new Map<string, Value>();
    if (!known.has(key)) memory.set(from, known.set(key, work()));
    return known.get(key) as Value;
  };
}
