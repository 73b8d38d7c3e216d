import { count } from "../../common/words";
import { levelName, progressOf, roundsOver, type Hex, type Progress, type WindShift } from "../../engine";
import type { BattleRecord } from "../../formats";
import { objectiveText } from "../words/log/objectives";
import type { Seat } from "../view/seat";

export interface ObjectiveView {
  side: string;
  text: string;
  progress: Progress;
  /** Such as "3 rounds to go". */
  note: string | null;
  area: { at: Hex; radius: number } | null;
}

/** Something that is planned for a later round. Only the GM's own seat has any. */
export interface Appointment {
  round: number;
  text: string;
  ship?: string;
}

export function objectivesOf({ state }: BattleRecord, { battle, reader }: Seat): ObjectiveView[] {
  return battle.objectives.map((objective) => {
    const progress = progressOf(state, objective);
    const counting = objective.type === "survive" && progress === "open";
    return {
      side: objective.side,
      text: objectiveText(objective, (ship) => reader.nameOf(ship)),
      progress,
      note: counting ? `${count(Math.max(1, objective.rounds - roundsOver(battle)), "round")} to go` : null,
      area: objective.type === "reach" ? { at: objective.at, radius: objective.radius } : null,
    };
  });
}

function shiftText({ level, from, strength }: WindShift): string {
  const changes = [strength, from && `from the ${from}`].filter(Boolean).join(", ");
  return `Wind${level ? ` at ${levelName(level)}` : ""}: ${changes}`;
}

export const scheduleOf = ({ battle }: Seat): Appointment[] =>
  [
    ...battle.windShifts.map((shift) => ({ round: shift.round, text: shiftText(shift) })),
    ...battle.reinforcements.map(({ round, ship }) => ({
      round,
      text: `${ship.name} arrives`,
      ship: ship.id,
    })),
  ].sort((a, b) => a.round - b.round);
