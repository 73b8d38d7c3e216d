import { connectTo, Table, type Update } from "../table";
import { NO_PLOT, playReel, useBattle } from "./battle";
import { plotCommand } from "./helm";
import { messageOf } from "./notices";
import { refreshPlan } from "./plan";
import { shelf } from "./shelf";

/** Opens a kept battle at a table in this page. Gives the function that leaves it. */
export function sitDownAt(id: string): () => void {
  let left = false;
  let stopWatching: (() => void) | undefined;
  shelf.open(id).then(
    (opened) => {
      if (left) return;
      if (!opened) {
        useBattle.setState({ trouble: "This browser holds no such battle." });
        return;
      }
      const connection = connectTo(new Table(opened.game, opened.save));
      useBattle.setState({ connection });
      stopWatching = connection.watch(receive);
    },
    (error: unknown) =>
      useBattle.setState({ trouble: `The battle could not be opened. ${messageOf(error)}` }),
  );
  return () => {
    left = true;
    stopWatching?.();
    useBattle.setState(useBattle.getInitialState(), true);
  };
}

function receive({ view, cues }: Update): void {
  const { view: before, selected, plot } = useBattle.getState();
  const sameTurn = before?.turnKey === view.turnKey;
  const sameMoment = sameTurn && before.history.steps === view.history.steps;
  useBattle.setState({
    view,
    past: null,
    spotlight: null,
    selected: sameTurn && view.ships.some(({ id }) => id === selected) ? selected : null,
    plot: sameMoment && view.turn ? plot : NO_PLOT,
  });
  refreshPlan(before, view);
  playReel(cues);

  const suggested =
    view.ships.find(({ id }) => id === view.acting)?.control === "suggest" && view.turn?.suggestion;
  if (suggested && useBattle.getState().plot.path === null) plotCommand(suggested.command);
}
