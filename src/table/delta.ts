// How one view differs from the last. A JSON Patch is no use here: it rewrites every line of a log that has moved up
// by one. A delta depends on nothing but what the two say as JSON, so it tells a screen no more than they do.
import { perPair } from "../engine";

/** `[value]` is a new value. Otherwise it has each field that changed, where a number is an item's former index. */
export type Delta = [unknown] | { [key: string]: Delta | number };

type Branch = Record<string, unknown>;
type Changes = Record<string, Delta | number>;

const isBranch = (value: unknown): value is Branch => typeof value === "object" && value !== null;

const keysOf = (branch: Branch) => Object.keys(branch).filter((key) => branch[key] !== undefined);

/** As JSON. What is shared is not looked into, so the terrain costs nothing. */
export function isSameJson(a: unknown, b: unknown): boolean {
  if (a === b || Object.is(a, b)) return true;
  if (Array.isArray(a) || Array.isArray(b))
    return (
      Array.isArray(a) &&
      Array.isArray(b) &&
      a.length === b.length &&
      a.every((item, index) => isSameJson(item, b[index]))
    );
  if (!isBranch(a) || !isBranch(b)) return false;
  for (const key in a) if (!isSameJson(a[key], b[key])) return false;
  for (const key in b) if (b[key] !== undefined && a[key] === undefined) return false;
  return true;
}

function changedItems(before: unknown[], after: unknown[]): Changes {
  const indexes = Array.from({ length: Math.max(before.length, after.length) }, (_, index) => index);
  const changed = indexes.filter((index) => !isSameJson(before[index], after[index]));
  const formerly = new Map(changed.map((index) => [JSON.stringify(before[index]), index]));
  const changes: Changes = before.length === after.length ? {} : { length: [after.length] };
  for (const index of changed.filter((each) => each < after.length))
    changes[index] = formerly.get(JSON.stringify(after[index])) ?? deltaBetween(before[index], after[index]);
  return changes;
}

function changesBetween(before: Branch, after: Branch): Changes | undefined {
  if (Array.isArray(before) && Array.isArray(after)) return changedItems(before, after);
  if (Array.isArray(before) || Array.isArray(after)) return undefined;
  const keys = keysOf(after);
  if (!isSameJson(keysOf(before), keys)) return undefined;
  const changed = keys.filter((key) => !isSameJson(before[key], after[key]));
  return Object.fromEntries(changed.map((key) => [key, deltaBetween(before[key], after[key])]));
}

export const deltaBetween = (before: unknown, after: unknown): Delta =>
  isBranch(before) && isBranch(after) ? betweenBranches(before, after) : [after];

/** The screens of one side share most of their views. */
const betweenBranches = perPair((before: Branch, after: Branch): Delta => {
  const changes = changesBetween(before, after);
  if (!changes) return [after];
  // Where little has changed, weighing the whole would take longer than all the rest.
  if (2 * Object.keys(changes).length < keysOf(after).length) return changes;
  return JSON.stringify(changes).length < JSON.stringify(after).length ? changes : [after];
});

/** What didn't change is shared with `before`, so a screen can tell by identity what to draw again. */
export function withDelta(before: unknown, delta: Delta): unknown {
  if (Array.isArray(delta)) return delta[0];
  const old = before as Branch;
  const after = (Array.isArray(before) ? before.slice() : { ...old }) as Branch;
  for (const [key, change] of Object.entries(delta))
    after[key] = typeof change === "number" ? old[change] : withDelta(old[key], change);
  return after;
}
