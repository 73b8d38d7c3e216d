import { useState } from "react";
import type { Question } from "./plan";

const lasting = new WeakMap<Question, Map<string, unknown>>();

/** State that lasts as long as its question, so that a tool is as it was left after watching a battle. */
export function useLasting<Value>(question: Question, name: string, first: Value) {
  const [value, setValue] = useState(() => (lasting.get(question)?.get(name) ?? first) as Value);
  function set(next: Value) {
    lasting.set(question, (lasting.get(question) ?? new Map<string, unknown>()).set(name, next));
    setValue(next);
  }
  return [value, set] as const;
}
