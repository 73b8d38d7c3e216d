import { useEffect, type ReactNode } from "react";
import { reelEnded, useBattle } from "../../../store";
import { Bulkhead } from "../../kit/Bulkhead";

/** Automatic play waits for each animation, and there will be none. */
function WithoutAMap() {
  const reel = useBattle((state) => state.reel.id);
  useEffect(() => reelEnded(reel), [reel]);
  return "The battle can go on without it.";
}

/** For a map that crashes. Trying again draws a new one. */
export function ChartBulkhead({ children }: { children: ReactNode }) {
  return (
    <div className="chart-bulkhead">
      <Bulkhead part="The map" meanwhile={<WithoutAMap />}>
        {children}
      </Bulkhead>
    </div>
  );
}
