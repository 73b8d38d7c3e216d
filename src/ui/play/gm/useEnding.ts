import { useEffect } from "react";
import { useBattle } from "../../../store";
import { isOver } from "../shared/ending";
import { useLookingBack } from "../shared/shown";
import { openPane, usePane } from "./panes";

/** Opens the report once, as the battle ends. Its caller must outlive the panes, or closing it would open it again. */
export function useEnding(): void {
  const lookingBack = useLookingBack();
  const decided = useBattle(({ view }) => view !== null && isOver(view));
  const animating = useBattle((state) => state.animating);
  const replaying = useBattle((state) => state.replaying);
  const ended = decided && !animating && !lookingBack && !replaying;
  useEffect(() => {
    if (ended && !usePane.getState().pane) openPane({ kind: "report" });
  }, [ended]);
}
