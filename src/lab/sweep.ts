import { figure } from "../common/words";
import { refuse } from "../engine";
import { findingsOf, type Findings } from "./findings";
import type { RunResult } from "./run";
import { pairedInterval } from "./statistics";
import { conduct, type Pool, type Trial } from "./trial";
import { dialOf, turnedTo, type Knob } from "./variants";

export interface SweepPoint {
  value: number;
  findings: Findings;
}

const MOST_POINTS = 7;

/** Whole numbers, evenly spread, with both ends among them. */
export function valuesFor(knob: Knob, from: number, to: number): number[] {
  const { name, bounds } = dialOf(knob);
  const [least, most] = bounds;
  if (![from, to].every((end) => Number.isInteger(end) && end >= least && end <= most))
    refuse(`${name} is a whole number from ${least} to ${figure(most)}.`);
  if (from >= to) refuse("A sweep goes from a lower number to a higher.");
  const steps = Math.min(MOST_POINTS - 1, to - from);
  return Array.from({ length: steps + 1 }, (_, step) => Math.round(from + (step * (to - from)) / steps));
}

/** The same runs at each value. */
export async function sweep(
  pool: Pool,
  trial: Trial,
  knob: Knob,
  values: readonly number[],
  onReading?: (sofar: SweepPoint[]) => void,
): Promise<SweepPoint[]> {
  let readings: SweepPoint[] = [];
  for (const value of values) {
    const variant = { ...trial, matchup: turnedTo(trial.matchup, knob, value) };
    readings = [...readings, { value, findings: findingsOf(variant, await conduct(pool, variant)) }];
    onReading?.(readings);
  }
  return readings;
}

/** How the first side's share of wins changes from one variant to another, over the runs that both have played. */
export function differenceOf(before: readonly RunResult[], after: readonly RunResult[]) {
  const pairs = Math.min(before.length, after.length);
  const changes = before
    .slice(0, pairs)
    .map(({ winner }, index) => Number(after[index]?.winner === 0) - Number(winner === 0));
  const [gained, lost] = [
    changes.filter((change) => change > 0).length,
    changes.filter((change) => change < 0).length,
  ];
  const interval = pairedInterval(gained, lost, pairs);
  return { pairs, gained, lost, change: (gained - lost) / pairs, interval };
}
