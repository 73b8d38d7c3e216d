import {
  attempt,
  forecastTask,
  isSubmerged,
  rangeBetween,
  Refusal,
  type Battle,
  type Ship,
  type Task,
  type TaskForecast,
} from "../../engine";
import type { Situation } from "../situation";

/** Work that wants doing. */
export interface Need {
  /** It names a group only if no other would do. */
  task: Task;
  /** What one success gains, in ship-scale hull points. */
  gain: number;
  /** How many successes would gain that much. One, if absent. */
  wanted?: number;
  /** What she does, as in "fights the fire in her sails". */
  doing: string;
}

/** An enemy could fire on a group on her deck, or fall on it. */
export const isDeckSwept = ({ battle, ship, enemies, measureOf }: Situation): boolean =>
  !isSubmerged(ship) &&
  enemies.some(
    (enemy) =>
      ship.grapples.includes(enemy.id) ||
      (rangeBetween(ship, enemy) <= battle.rules.tables.crew.aimRange && measureOf(enemy).metal > 0),
  );

/** None for a task that the engine refuses. */
export function oddsOfTask(battle: Battle, ship: Ship, task: Task): TaskForecast | undefined {
  const forecast = attempt(() => forecastTask(battle, ship, task));
  return forecast instanceof Refusal ? undefined : forecast;
}

/** A lookout's odds are a secret, so it counts as certain. */
export const chanceIn = (odds: TaskForecast | undefined): number => (odds ? (odds.chance ?? 1) : 0);

export const chanceOfTask = ({ battle, ship }: Pick<Situation, "battle" | "ship">, task: Task): number =>
  chanceIn(oddsOfTask(battle, ship, task));

/** The duty, if it is called for. */
export const when = (calledFor: boolean, duty: Need): Need[] => (calledFor ? [duty] : []);
