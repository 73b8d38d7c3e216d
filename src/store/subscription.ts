import { messageOf } from "../common/errors";
import type { Connection, Duty, News, Update, View } from "../table";
import { NO_PLOT, playReel, useBattle } from "./battle";
import { atDuty, dutyAfter, turnTo } from "./duties";
import { plotCommand, refreshPlot } from "./helm";
import { fetchPictures } from "./pictures";
import { refreshPlan } from "./plan";
import { showPing } from "./pings";
import { forgetTyped } from "./typedDice";
import { backToNow } from "./timeline";

/** An open connection, and how to hang up. */
export interface Transport {
  connection: Connection;
  close: () => void;
}

/** Follows a battle over a line. Gives the function that leaves it. */
export function subscribe(open: () => Promise<Transport>): () => void {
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

/** The helm and the stations take turns on the screen. */
function oneAtATime(view: View, actsFirst: boolean): View {
  const { turn } = view;
  return turn?.helm && turn.action
    ? { ...view, turn: { ...turn, [actsFirst ? "helm" : "action"]: null } }
    : view;
}

function show(heard: View, duty: Duty | null): void {
  if (duty) turnTo(duty);
  const { view: before, selected, plot, ...state } = useBattle.getState();
  const actsFirst = state.actsFirst && before?.turnKey === heard.turnKey;
  const view = oneAtATime(atDuty(heard, duty), actsFirst);
  const sameTurn = before?.turnKey === view.turnKey && before.epoch === view.epoch;
  // A course that was plotted behind the screen is not for the room.
  const sameMoment =
    sameTurn &&
    before.history.steps === view.history.steps &&
    before.seating.sharedScreen === view.seating.sharedScreen;
  useBattle.setState({
    heard,
    view,
    duty,
    actsFirst,
    lobby: null,
    spotlight: null,
    stalled: false,
    answering: state.answering && view.question !== null,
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
  show(withSameCoast(view, heard), dutyAfter(heard, view, duty));
  fetchPictures(view);
  if (!view.question) forgetTyped();
  // The timeline and the last results were written for whoever was looking then.
  if (heard && heard.seating.sharedScreen !== view.seating.sharedScreen) {
    if (past) backToNow();
    useBattle.setState({ tale: { id: tale.id + 1, entries: [] } });
  }
  if (entries.length > 0) useBattle.setState({ tale: { id: tale.id + 1, entries } });
  // What changes nothing on the board must not cut its animation short.
  if (!past && (cues.length > 0 || !animating || heard?.epoch !== view.epoch)) playReel(cues);

  const suggested =
    view.ships.find(({ id }) => id === view.acting)?.control === "suggest" && view.turn?.suggestion;
  if (suggested && useBattle.getState().plot.path === null) plotCommand(suggested.command);
}
