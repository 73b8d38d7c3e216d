import { playReel, useBattle } from "./battle";
import { inBackground } from "./notices";

/** Shows the battle after this many steps. A single step forward is animated. */
export function lookBack(steps: number): void {
  const { connection } = useBattle.getState();
  if (!connection) return;
  inBackground(
    connection.lookBack(steps).then(({ view, cues }) => {
      // The switch was thrown while this was on its way.
      if (view.seating.sharedScreen !== useBattle.getState().view?.seating.sharedScreen) return;
      const forward = useBattle.getState().past?.history.steps === steps - 1;
      useBattle.setState({ past: view, tool: null });
      playReel(forward ? cues : []);
    }),
  );
}

export const setReplaying = (replaying: boolean): void => useBattle.setState({ replaying });

export function replayFromStart(): void {
  lookBack(0);
  setReplaying(true);
}

export function backToNow(): void {
  useBattle.setState({ past: null, replaying: false });
  playReel([]);
}
