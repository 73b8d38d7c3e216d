// What a worker does, in a browser or in Node.
import { Memo } from "../engine";
import type { Matchup } from "./matchup";
import { playRuns, type RunResult } from "./run";
import { count, emptyTally, type Tally } from "./tally";

export interface BatchRequest {
  matchup: Matchup;
  seed: number;
  first: number;
  runs: number;
}

export interface Batch {
  tally: Tally;
  results: RunResult[];
}

/** Each order brings a new copy. Keeping one lets all that is worked out for its designs and its coast be used again. */
const matchups = new Memo<Matchup>(4);

export function playBatch({ matchup: sent, seed, first, runs }: BatchRequest): Batch {
  const matchup = matchups.get(JSON.stringify(sent), (text) => JSON.parse(text) as Matchup);
  const tally = emptyTally();
  const results = Array.from(playRuns(matchup, seed, first, runs), (run) => {
    count(tally, run);
    return run.result;
  });
  return { tally, results };
}
