import { useCallback, useEffect, useState, type ReactNode } from "react";
import { reelEnded, useBattle } from "../../store";
import { Breach, Bulkhead } from "../kit/Bulkhead";

/** Automatic play waits for each animation, and there will be none. */
function WithoutAMap() {
  const reel = useBattle((state) => state.reel.id);
  useEffect(() => reelEnded(reel), [reel]);
  return "The battle can go on without it.";
}

/** For a map that crashes, or whose WebGL context the browser takes away. Trying again draws a new one. */
export function ChartBulkhead({ children }: { children: ReactNode }) {
  const [lost, setLost] = useState(false);
  const watch = useCallback((element: HTMLDivElement) => {
    const onLost = () => setLost(true);
    // The event doesn't bubble.
    element.addEventListener("webglcontextlost", onLost, true);
    return () => element.removeEventListener("webglcontextlost", onLost, true);
  }, []);
  return (
    <div className="chart-bulkhead" ref={watch}>
      {lost ? (
        <Breach part="The map" onRetry={() => setLost(false)}>
          <WithoutAMap />
        </Breach>
      ) : (
        <Bulkhead part="The map" meanwhile={<WithoutAMap />}>
          {children}
        </Bulkhead>
      )}
    </div>
  );
}
