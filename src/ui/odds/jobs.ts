import { conduct, findingsOf, type Findings, type Result, type Trial } from "../../lab";
import type { Job } from "./useWork";

export interface Measured {
  findings: Findings;
  /** Every run, in order. */
  results: Result[];
}

export const measuring =
  (trial: Trial): Job<Measured> =>
  async (pool, show) => {
    const results: Result[] = [];
    const tally = await conduct(pool, trial, (sofar, latest) => {
      results.push(...latest);
      show(() => ({ findings: findingsOf(trial, sofar), results: [...results] }));
    });
    return { findings: findingsOf(trial, tally), results };
  };
