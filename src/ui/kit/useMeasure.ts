import { useCallback, useState } from "react";

/** Where the element that is given the ref lies, whenever its size has changed. */
export function useMeasure() {
  const [box, setBox] = useState<DOMRect>();
  const ref = useCallback((element: HTMLElement | null) => {
    if (!element) return undefined;
    const observer = new ResizeObserver(() => setBox(element.getBoundingClientRect()));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [box, ref] as const;
}

/** How far each edge of the window is from a box. */
export const insetsAround = ({ top, left, right, bottom }: DOMRect) => ({
  top,
  left,
  right: innerWidth - right,
  bottom: innerHeight - bottom,
});
