import { useState } from "react";
import type { LabQuestion } from "./plan";

const lasting = new WeakMap<LabQuestion, Map<string, unknown>>();

/** State that lasts as long as its question, so that a tool is as it was left after watching a battle. */
export function useLasting<Value>(question: LabQuestion, name: string, first: Value) {
  const [value, setValue] = useState(() => (lasting.get(question)?.get(name) ?? first) as Value);
  function set(next: Value) {
    lasting.set(question, (lasting.get(question) ?? new Map<string, unknown>()).set(name, next));
    setValue(next);
  }
  return [value, set] as const;
}
