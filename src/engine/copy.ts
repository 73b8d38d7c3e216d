/** Parts of a battle that are replaced but never changed, and so are shared between copies. */
const SHARED = new Set(["design", "terrain", "tables"]);

/** A deep copy of plain JSON, several times quicker than `structuredClone`. */
export function copy<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copy) as T;
  const twin = { ...value };
  for (const key in twin) if (!SHARED.has(key)) twin[key] = copy(twin[key]);
  return twin;
}
