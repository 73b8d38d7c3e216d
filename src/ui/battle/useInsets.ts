import { useCallback, useState } from "react";
import type { BoardProps } from "../../board/scene";

/** How far the element given the ref lies from each edge of the window. */
export function useInsets() {
  const [insets, setInsets] = useState<BoardProps["insets"]>();
  const ref = useCallback((element: HTMLElement | null) => {
    if (!element) return undefined;
    const observer = new ResizeObserver(() => {
      const { top, right, bottom, left } = element.getBoundingClientRect();
      setInsets({ top, left, right: innerWidth - right, bottom: innerHeight - bottom });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [insets, ref] as const;
}
