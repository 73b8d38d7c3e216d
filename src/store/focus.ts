// The part of a view that this screen is working on.
import type { Duty, View } from "../table";
import { remembered } from "../table/view/remembered";
import { useBattle, type BattleState } from "./battle";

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

const rememberedViews = remembered<View>();

export type Focus = Pick<BattleState, "view" | "duty" | "actsFirst">;

/** A selector, so it gives the same object until one of the three changes. */
export const focusedView = ({ view, duty, actsFirst }: Focus = useBattle.getState()): View | null =>
  view && rememberedViews(view, [duty, actsFirst].join(), () => oneAtATime(atDuty(view, duty), actsFirst));

/** Whether an answer that was asked for from this focused view is still of use. */
export function isSameMoment(then: View | null): boolean {
  const view = focusedView();
  return !!view?.turn && view.turnKey === then?.turnKey && view.history.steps === then.history.steps;
}
