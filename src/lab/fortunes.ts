import { advance, rewind, type BattleRecord } from "../formats";
import { findingsOf } from "./findings";
import { matchupFromHere, type Matchup } from "./matchup";
import { conduct, type Pool } from "./trial";

/** Each side's chance as a round began. */
export interface Fortune {
  round: number;
  chances: number[];
}

/** The battle as it stood before each round. */
function* roundsOf(record: BattleRecord): Generator<BattleRecord> {
  let state = rewind(record.state, record.steps);
  for (const [index, step] of record.steps.entries()) {
    if (step.command.type === "startRound") yield { ...record, state, steps: record.steps.slice(0, index) };
    state = advance(state, [step]);
  }
}

/** Plays on from the start of each round of a battle, to show how its fortunes turned. */
export async function fortunesOf(
  pool: Pool,
  record: BattleRecord,
  { sides, seed, runs }: Pick<Matchup, "sides"> & { seed: number; runs: number },
  onRound?: (sofar: Fortune[]) => void,
): Promise<Fortune[]> {
  let fortunes: Fortune[] = [];
  for (const then of roundsOf(record)) {
    const trial = { matchup: { ...matchupFromHere(then), sides }, seed, runs };
    const chances = findingsOf(trial, await conduct(pool, trial)).sides.map(({ share }) => share);
    fortunes = [...fortunes, { round: then.state.round + 1, chances }];
    onRound?.(fortunes);
  }
  return fortunes;
}
