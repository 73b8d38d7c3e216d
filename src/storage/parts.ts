// A game in the pieces that it is kept in. Steps are one to a row, so that a save writes only the new ones.
import { outcomeOf } from "../engine";
import type { BattleRecord, Step } from "../formats";
import { gameOf, type Game } from "../table";
import type { Spine } from "./shelf";

/** Everything but the steps. */
export interface Head extends Omit<Game, "record" | "undone"> {
  record: Omit<BattleRecord, "steps">;
  /** How many steps stand. The rest were undone. */
  cursor: number;
}

export const allSteps = ({ record, undone }: Game): Step[] => [...record.steps, ...undone];

export const headOf = ({ record: { steps, ...record }, undone, ...rest }: Game): Head => ({
  ...rest,
  record,
  cursor: steps.length,
});

/** Whatever an earlier version didn't keep begins as in a new game. */
export const gameFrom = ({ record, cursor, ...rest }: Head, steps: readonly Step[]): Game => ({
  ...gameOf({ ...record, steps: steps.slice(0, cursor) }),
  ...rest,
  undone: steps.slice(cursor),
});

/** Where the rows that are kept stop being right. */
export function firstChanged(steps: readonly Step[], kept: readonly Step[]): number {
  const changed = steps.findIndex((step, index) => step !== kept[index]);
  return changed < 0 ? steps.length : changed;
}

/** The list is seen on a shared screen too, so it names no hidden ship. */
export function spineOf({ record: { name, state } }: Game): Omit<Spine, "id"> {
  const ships = state.ships.filter(({ hidden }) => !hidden).map((ship) => ship.name);
  return { name, round: state.round, ships, outcome: outcomeOf(state), savedAt: Date.now() };
}
