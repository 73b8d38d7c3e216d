import { useTick } from "@pixi/react";
import { useRef, type RefObject } from "react";

/** A ref to a Pixi object that `update` adjusts before each frame, for what changes too often for React. */
export function usePaint<T>(update: (object: T) => void): RefObject<T | null> {
  const ref = useRef<T>(null);
  useTick(() => {
    if (ref.current) update(ref.current);
  });
  return ref;
}
