// What a worker does, in a browser or in Node.
import type { Matchup } from "./matchup";
import { playRun, type Result } from "./run";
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
  const results = Array.from({ length: runs }, (_, index) => {
    const run = playRun(matchup, seed, first + index);
    count(tally, run);
    return run.result;
  });
  return { tally, results };
}
