import type { Connection, Duty, News, Update, View } from "../table";
import { NO_PLOT, playReel, useBattle } from "./battle";
import { plotCommand, refreshPlot } from "./helm";
import { messageOf } from "./notices";
import { fetchPictures } from "./pictures";
import { refreshPlan } from "./plan";
import { showPing } from "./pings";
import { lookBack } from "./timeline";

/** An open connection, and how to hang up. */
export interface Line {
  connection: Connection;
  close: () => void;
}

/** Follows a battle over a line. Gives the function that leaves it. */
export function sitDown(open: () => Promise<Line>): () => void {
  let left = false;
  let leave: (() => void) | undefined;
  open().then(
    ({ connection, close }) => {
      if (left) {
        close();
        return;
      }
      useBattle.setState({ connection });
      const stopWatching = connection.watch(hear);
      leave = () => {
        stopWatching();
        close();
      };
    },
    (error: unknown) => !left && useBattle.setState({ trouble: messageOf(error) }),
  );
  return () => {
    left = true;
    leave?.();
    useBattle.setState(useBattle.getInitialState(), true);
  };
}

function hear(news: News): void {
  if (news.type === "lobby") useBattle.setState({ lobby: news.lobby, view: null, heard: null });
  else if (news.type === "ping") showPing(news);
  else if (news.type === "sketch") useBattle.setState({ plot: news.plot ?? NO_PLOT });
  else receive(news);
}

/** The board draws the coast again for new terrain, and over a wire every view brings its own. */
const withSameCoast = (view: View, before: View | null): View =>
  before && JSON.stringify(before.terrain) === JSON.stringify(view.terrain)
    ? { ...view, terrain: before.terrain }
    : view;

/** A phone goes to the duty that is wanted now, or else stays on the one that it is on while that needs choosing. */
function dutyToShow({ station }: View, shown: Duty | null): Duty | null {
  const duties = station?.duties ?? [];
  const open = duties.filter(({ state }) => state === "choosing");
  const wanted = open.filter(({ due }) => due);
  const [among = []] = [wanted, open, duties].filter(({ length }) => length > 0);
  return (among.find(({ duty }) => duty === shown) ?? among[0])?.duty ?? null;
}

/** A phone's duty stands in for the turn, so that plotting and planning work just as they do for the GM. */
function atDuty(view: View, duty: Duty | null): View {
  const shown = view.station?.duties.find((other) => other.duty === duty);
  return shown ? { ...view, turn: shown.turn, turnKey: shown.ticket } : view;
}

/** The helm and the stations take turns on the screen. */
function oneAtATime(view: View, actsFirst: boolean): View {
  const { turn } = view;
  return turn?.helm && turn.action
    ? { ...view, turn: { ...turn, [actsFirst ? "helm" : "action"]: null } }
    : view;
}

/** Puts down the work of one duty, and takes up another's where it was left. */
function turnTo(next: Duty): void {
  const { duty, view, plot, plan, setAside } = useBattle.getState();
  if (duty && duty !== next)
    useBattle.setState({ ...setAside[next], setAside: { ...setAside, [duty]: { view, plot, plan } } });
}

function show(heard: View, duty: Duty | null): void {
  if (duty) turnTo(duty);
  const { view: before, selected, plot, ...state } = useBattle.getState();
  const actsFirst = state.actsFirst && before?.turnKey === heard.turnKey;
  const view = oneAtATime(atDuty(heard, duty), actsFirst);
  const sameTurn = before?.turnKey === view.turnKey && before.epoch === view.epoch;
  const sameMoment = sameTurn && before.history.steps === view.history.steps;
  useBattle.setState({
    ...{ heard, view, duty, actsFirst, lobby: null, spotlight: null },
    selected:
      before?.turnKey === view.turnKey && view.ships.some(({ id }) => id === selected) ? selected : null,
    plot: sameMoment && (view.turn ?? !view.station) ? plot : NO_PLOT,
  });
  refreshPlan(before, view);
  if (view.station) refreshPlot();
}

export function showDuty(duty: Duty): void {
  const { heard } = useBattle.getState();
  if (heard) show(heard, duty);
}

export function actFirst(actsFirst: boolean): void {
  const { heard, duty } = useBattle.getState();
  useBattle.setState({ actsFirst, plot: NO_PLOT });
  if (heard) show(heard, duty);
}

function receive({ view, cues, entries }: Update): void {
  const { heard, duty, past, animating, tale } = useBattle.getState();
  const isWanted = (seen: View | null) =>
    seen?.station?.duties
      .filter(({ due, state }) => due && state === "choosing")
      .map(({ ticket }) => ticket)
      .join();
  const isOpen = (seen: View | null) => seen?.station?.duties.find((other) => other.duty === duty)?.state;
  // A duty that the player turned to is left alone until something changes for them.
  const stays =
    isOpen(view) !== undefined && isOpen(view) === isOpen(heard) && isWanted(view) === isWanted(heard);
  show(withSameCoast(view, heard), stays ? duty : dutyToShow(view, duty));
  fetchPictures(view);
  // The moment on the timeline was drawn for whoever was looking then.
  if (past && past.seating.sharedScreen !== view.seating.sharedScreen) lookBack(past.history.steps);
  if (entries.length > 0) useBattle.setState({ tale: { id: tale.id + 1, entries } });
  // What changes nothing on the board must not cut its animation short.
  if (!past && (cues.length > 0 || !animating || heard?.epoch !== view.epoch)) playReel(cues);

  const suggested =
    view.ships.find(({ id }) => id === view.acting)?.control === "suggest" && view.turn?.suggestion;
  if (suggested && useBattle.getState().plot.path === null) plotCommand(suggested.command);
}
