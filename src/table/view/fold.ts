import type { Step } from "../../formats";

/** Keeping every value of a long history would take too much memory, and keeping none would make looking back slow. */
const CHECKPOINT = 256;

/**
 * `reduce` over a history, which goes on from the latest step whose value it has kept. A step must stand for all that
 * came before it, as it does in a record.
 */
export function fold<Value>(
  cache: WeakMap<Step, Value>,
  steps: readonly Step[],
  start: () => Value,
  next: (value: Value, step: Step, index: number) => Value,
): Value {
  const known = steps.findLastIndex((step) => cache.has(step));
  const latest = steps[known];
  let value = latest ? (cache.get(latest) as Value) : start();
  for (let index = known + 1; index < steps.length; index++) {
    const step = steps[index] as Step;
    value = next(value, step, index);
    if (index === steps.length - 1 || index % CHECKPOINT === 0) cache.set(step, value);
  }
  return value;
}
