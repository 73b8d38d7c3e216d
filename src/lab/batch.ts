// What a worker does, in a browser or in Node.
import { Memo } from "../engine";
import type { Matchup } from "./matchup";
import { measuresOf, type Measures } from "./measures";
import { playRuns, type RunResult } from "./run";
import { readMatchup } from "./oneShape";
import { count, emptyTally, type Tally } from "./tally";

export interface BatchRequest {
  matchup: Matchup;
  seed: number;
  first: number;
  runs: number;
  countsRules?: boolean;
}

export interface Batch {
  tally: Tally;
  results: RunResult[];
  /** Of each run, in the same order. */
  measures: Measures[];
}

/** Each order brings a new copy. Keeping one lets all that is worked out for its designs and its coast be used again. */
const matchups = new Memo<Matchup>(4);

export function playBatch({ matchup: sent, seed, first, runs, countsRules }: BatchRequest): Batch {
  const matchup = matchups.get(JSON.stringify(sent), readMatchup);
  const tally = emptyTally();
  const measures: Measures[] = [];
  const results = Array.from(playRuns(matchup, seed, first, runs, countsRules), (run) => {
    count(tally, run);
    measures.push(measuresOf(run));
    return run.result;
  });
  return { tally, results, measures };
}
