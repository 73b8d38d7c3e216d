// Which of its duties a phone is showing.
import type { Duty, View } from "../table";
import { useBattle } from "./battle";

/** A phone goes to the duty that is wanted now, or else stays on the one that it is on while that needs choosing. */
function dutyToShow({ station }: View, shown: Duty | null): Duty | null {
  const duties = station?.duties ?? [];
  const open = duties.filter(({ state }) => state === "choosing");
  const wanted = open.filter(({ due }) => due);
  const [among = []] = [wanted, open, duties].filter(({ length }) => length > 0);
  return (among.find(({ duty }) => duty === shown) ?? among[0])?.duty ?? null;
}

/** A phone's duty stands in for the turn, so that plotting and planning work just as they do for the GM. */
export function atDuty(view: View, duty: Duty | null): View {
  const shown = view.station?.duties.find((other) => other.duty === duty);
  return shown ? { ...view, turn: shown.turn, turnKey: shown.ticket } : view;
}

/** Puts down the work of one duty, and takes up another's where it was left. */
export function turnTo(next: Duty): void {
  const { duty, view, plot, plan, setAside } = useBattle.getState();
  if (duty && duty !== next)
    useBattle.setState({ ...setAside[next], setAside: { ...setAside, [duty]: { view, plot, plan } } });
}

const wantedIn = (view: View | null) =>
  view?.station?.duties
    .filter(({ due, state }) => due && state === "choosing")
    .map(({ ticket }) => ticket)
    .join();

/** A duty that the player turned to is left alone until something changes for them. */
export function dutyAfter(before: View | null, view: View, shown: Duty | null): Duty | null {
  const stateIn = (seen: View | null) => seen?.station?.duties.find(({ duty }) => duty === shown)?.state;
  const stays =
    stateIn(view) !== undefined && stateIn(view) === stateIn(before) && wantedIn(view) === wantedIn(before);
  return stays ? shown : dutyToShow(view, shown);
}
