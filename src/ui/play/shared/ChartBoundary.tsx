import { useEffect, type ReactNode } from "react";
import { reelEnded, useBattle } from "../../../store";
import { ErrorBoundary } from "../../kit/ErrorBoundary";

/** Automatic play waits for each animation, and there will be none. */
function WithoutAMap() {
  const reel = useBattle((state) => state.reel.id);
  useEffect(() => reelEnded(reel), [reel]);
  return "The battle can go on without it.";
}

/** For a map that crashes. Trying again draws a new one. */
export function ChartBoundary({ children }: { children: ReactNode }) {
  return (
    <div className="chart-boundary">
      <ErrorBoundary part="The map" meanwhile={<WithoutAMap />}>
        {children}
      </ErrorBoundary>
    </div>
  );
}
