// In initiative order one turn may hold both her move and her guns, in either order.
import { sumOf } from "../../common/lists";
import { handlingOf } from "../../engine";
import { afterFiring, planSalvos } from "../gunnery/plan";
import { liesInWait } from "../officers/gunners";
import { supposing, type Situation } from "../situation";
import { firesThisTurn } from "../timing";
import { helmOrder } from "./helm";

/** What bears now, and then the best move for the guns that are left, beats the best move for them all. */
export function firesBeforeMoving(situation: Situation): boolean {
  const { battle, ship } = situation;
  const salvos = firesThisTurn(battle, ship) && !liesInWait(situation) ? planSalvos(situation) : [];
  const movingFirst = salvos.length > 0 ? helmOrder(situation) : undefined;
  if (!movingFirst) return false;
  const fired = afterFiring(
    situation,
    salvos.flatMap(({ shares }) => shares),
  );
  const movingAfter = helmOrder(supposing(situation, fired.ship));
  return sumOf(salvos, ({ damage }) => damage) + (movingAfter?.worth ?? 0) >= movingFirst.worth;
}

/** Her groups otherwise wait until she has moved, when it is known which guns bear. */
export const worksBeforeMoving = ({ battle, ship }: Situation): boolean =>
  handlingOf(battle, ship).speed === 0;
