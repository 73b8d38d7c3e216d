import type { Step } from "../../formats";

/**
 * `reduce` over a history, which keeps the value after each step and so only ever visits new ones. A step must stand for
 * all that came before it, as it does in a record.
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
  for (const [offset, step] of steps.slice(known + 1).entries()) {
    value = next(value, step, known + 1 + offset);
    cache.set(step, value);
  }
  return value;
}
