// What a worker does, in a browser or in Node.
import type { Matchup } from "./matchup";
import { playRuns, type Result } from "./run";
import { count, emptyTally, type Tally } from "./tally";

export interface Order {
  matchup: Matchup;
  seed: number;
  first: number;
  runs: number;
}

export interface Batch {
  tally: Tally;
  results: Result[];
}

export function playBatch({ matchup, seed, first, runs }: Order): Batch {
  const tally = emptyTally();
  const results = Array.from(playRuns(matchup, seed, first, runs), (run) => {
    count(tally, run);
    return run.result;
  });
  return { tally, results };
}
