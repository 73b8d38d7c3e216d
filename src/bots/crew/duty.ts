import { attempt, isSubmerged, rangeBetween, Refusal, rehearseWork, type Task } from "../../engine";
import type { Situation } from "../situation";
import { weightOfMetal } from "../strength";

/** Work that wants doing. */
export interface Duty {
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
export const isDeckSwept = ({ battle, ship, enemies }: Situation): boolean =>
  !isSubmerged(ship) &&
  enemies.some(
    (enemy) =>
      ship.grapples.includes(enemy.id) ||
      (rangeBetween(ship, enemy) <= battle.rules.tables.crew.aimRange && weightOfMetal(enemy) > 0),
  );

/** 0 for a task that the engine refuses. A lookout's odds are a secret, so it counts as certain. */
export function chanceOfTask({ battle, ship }: Situation, task: Task): number {
  const rehearsed = attempt(() => rehearseWork(battle, ship, [task]));
  return rehearsed instanceof Refusal ? 0 : (rehearsed.tasks[0]?.chance ?? 1);
}

export const worthOf = (situation: Situation, { task, gain }: Duty): number =>
  gain * chanceOfTask(situation, task);

/** The duty, if it is called for. */
export const when = (calledFor: boolean, duty: Duty): Duty[] => (calledFor ? [duty] : []);
