import { conduct, findingsOf, type Findings, type RunResult, type Trial } from "../../lab";
import type { PoolWork } from "./useWork";

export interface Measured {
  findings: Findings;
  /** Every run, in order. */
  results: RunResult[];
}

export const measuring =
  (trial: Trial): PoolWork<Measured> =>
  async (pool, show) => {
    const results: RunResult[] = [];
    const tally = await conduct(pool, trial, (sofar, latest) => {
      results.push(...latest);
      show(() => ({ findings: findingsOf(trial, sofar), results: [...results] }));
    });
    return { findings: findingsOf(trial, tally), results };
  };
