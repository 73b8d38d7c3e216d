import type { Command, Shot } from "../engine";
import type { View } from "../table";
import { useBattle } from "./battle";
import { inBackground } from "./notices";
import { order } from "./send";

function planCommand(view: View | null, plan: Shot[]): Command | undefined {
  const turn = view?.turn;
  return turn?.action
    ? { type: turn.action.guns.ordered ? "orderAttack" : "volley", ship: turn.ship, plan }
    : undefined;
}

export function setPlan(shots: Shot[]): void {
  const { connection, view } = useBattle.getState();
  const command = shots.length > 0 ? planCommand(view, shots) : undefined;
  useBattle.setState({ plan: { shots, draft: null } });
  if (!connection || !command) return;
  inBackground(
    connection.preview(command).then((draft) => {
      if (useBattle.getState().plan.shots === shots) useBattle.setState({ plan: { shots, draft } });
    }),
  );
}

export function firePlan(): void {
  const { view, plan } = useBattle.getState();
  const command = planCommand(view, plan.shots);
  if (command) order(command);
}

const optionsOf = (view: View | null) => JSON.stringify([view?.turnKey, view?.turn?.action?.guns.options]);

/** The GM's changes to the plan stand until the guns or the targets do. */
export function refreshPlan(before: View | null, view: View): void {
  const { shots } = useBattle.getState().plan;
  const suggested = view.turn?.action?.guns.plan ?? [];
  const wasChanged = JSON.stringify(shots) !== JSON.stringify(before?.turn?.action?.guns.plan ?? []);
  setPlan(wasChanged && optionsOf(before) === optionsOf(view) ? [...shots] : suggested);
}
