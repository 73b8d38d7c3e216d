// What the screens fill a ship's orders in with. `ship` may be a copy, in any pose and with any hands spent.
import { isActive, type Battle, type Ship, type Shot, type Task } from "../engine";
import { watchBillOf } from "./crew/muster";
import { planSalvos } from "./gunnery/plan";
import { shotsOf } from "./gunnery/shots";
import { doctrineOf, type Captaincy } from "./levels";
import { situationOf } from "./situation";

/** The best plan for the NPC guns that she has idle groups for, in any phase. */
export const firingPlan = (battle: Battle, ship: Ship, bot?: Captaincy): Shot[] =>
  isActive(ship) ? shotsOf(planSalvos(situationOf(battle, ship, doctrineOf(bot)))) : [];

/** Work for her groups, most urgent first. It leaves out those that should fire, and spends no character's action. */
export const crewPlan = (battle: Battle, ship: Ship, bot?: Captaincy): Task[] =>
  watchBillOf(situationOf(battle, ship, doctrineOf(bot))).orders.map(({ task }) => task);
