import { useLayoutEffect, useState, useSyncExternalStore, type RefObject } from "react";
import type { Size } from "./geometry/boxes";

const preference = matchMedia("(prefers-reduced-motion: reduce)");

function watchStillness(onChange: () => void): () => void {
  preference.addEventListener("change", onChange);
  document.addEventListener("visibilitychange", onChange);
  return () => {
    preference.removeEventListener("change", onChange);
    document.removeEventListener("visibilitychange", onChange);
  };
}

/** True when nothing should be animated, because the user prefers so or isn't looking. */
export const useStill = (): boolean =>
  useSyncExternalStore(watchStillness, () => document.hidden || preference.matches);

/** Null until the element has been laid out with some room. */
export function useSize(ref: RefObject<HTMLElement | null>): Size | null {
  const [size, setSize] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const observer = new ResizeObserver(() => {
      const { clientWidth: width, clientHeight: height } = element;
      if (width > 0 && height > 0) setSize({ width, height });
    });
    observer.observe(element);
    return () => {
      observer.disconnect();
    };
  }, [ref]);
  return size;
}
