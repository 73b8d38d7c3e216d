import { useEffect, useState } from "react";

const MS_TO_SETTLE = 400;

/** The value as it was when it last stayed still for a moment. Edits and moves come in bursts. */
export function useSettled<Value>(value: Value): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), MS_TO_SETTLE);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
