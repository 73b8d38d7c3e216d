import { stringify } from "csv-stringify/browser/esm/sync";
import type { Matchup } from "./matchup";
import type { RunResult } from "./run";

/** A spreadsheet would run a name that begins like a formula. */
const csvOf = (rows: (string | number)[][]) => stringify(rows, { escape_formulas: true });

export const csvHeading = ({ sides }: Matchup): string =>
  csvOf([["seed", "run", "winner", "rounds", "ending", ...sides.map((side) => `${side} hull %`)]]);

export const csvRows = ({ sides }: Matchup, seed: number, results: readonly RunResult[]): string =>
  csvOf(
    results.map(({ run, winner, rounds, ending, hull }) => [
      seed,
      run,
      winner === null ? "" : (sides[winner] ?? ""),
      rounds,
      ending,
      ...hull,
    ]),
  );
