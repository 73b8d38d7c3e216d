// Which of its duties a phone is showing.
import type { Duty, View } from "../table";

/** A phone goes to the duty that is wanted now, or else stays on the one that it is on while that needs choosing. */
function dutyToShow({ station }: View, shown: Duty | null): Duty | null {
  const duties = station?.duties ?? [];
  const open = duties.filter(({ state }) => state === "choosing");
  const wanted = open.filter(({ due }) => due);
  const [among = []] = [wanted, open, duties].filter(({ length }) => length > 0);
  return (among.find(({ duty }) => duty === shown) ?? among[0])?.duty ?? null;
}

/** Each chance to act that the battle is waiting on this player for. */
export const wantedIn = (view: View | null) =>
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
