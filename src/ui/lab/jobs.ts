import { conduct, findingsOf, type Findings, type Result, type Trial } from "../../lab";
import type { Job } from "./useWork";

export interface Measured {
  findings: Findings;
  /** Every run, in order. */
  results: Result[];
}

/** So that coming back from watching a battle doesn't play them all again. */
const finished = new WeakMap<Trial, Measured>();

export const measuring =
  (trial: Trial): Job<Measured> =>
  async (pool, show) => {
    const known = finished.get(trial);
    if (known) return known;
    const results: Result[] = [];
    const tally = await conduct(pool, trial, (sofar, latest) => {
      results.push(...latest);
      show(() => ({ findings: findingsOf(trial, sofar), results: [...results] }));
    });
    const measured = { findings: findingsOf(trial, tally), results };
    finished.set(trial, measured);
    return measured;
  };
