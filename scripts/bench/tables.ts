import { SCENARIOS } from "../../src/content";
import { beginBattle, isActive, outcomeOf, PRESET_NAMES, type Battle, type Scenario } from "../../src/engine";
import { anyDuel, duel } from "./pairings";
import { playOut } from "./play";

const percent = (count: number, of: number) => `${Math.round((100 * count) / of)}%`;

/** What became of each ship on a losing side. A ship that went down with hull left was lost to flooding. */
function fatesIn(end: Battle): string[] {
  const outcome = outcomeOf(end);
  return end.ships
    .filter((ship) => outcome && ship.side !== outcome.winner && !isActive(ship))
    .map(({ status, hull }) =>
      status === "sinking" || status === "sunk" ? (hull > 0 ? "flooded" : "sunk") : status,
    );
}

/** Commonest first. */
function shares(fates: readonly string[]): string {
  return [...new Set(fates)]
    .map((fate) => ({ fate, count: fates.filter((other) => other === fate).length }))
    .sort((a, b) => b.count - a.count)
    .map(({ fate, count }) => `${fate} ${percent(count, fates.length)}`)
    .join(", ");
}

function measure(runs: number, side: string, scenarioFor: (seed: number) => Scenario) {
  const ends: Battle[] = Array.from({ length: runs }, (_, run) =>
    playOut(beginBattle({ ...scenarioFor(run + 1), seed: run + 1 })),
  );
  const rounds = ends.map(({ round }) => round).sort((a, b) => a - b);
  return {
    wins: percent(ends.filter((end) => outcomeOf(end)?.winner === side).length, runs),
    "median rounds": rounds[Math.floor(runs * 0.5)],
    "90th percentile": rounds[Math.floor(runs * 0.9)],
    undecided: ends.filter((end) => !outcomeOf(end)).length,
    "the losing ships": shares(ends.flatMap(fatesIn)),
  };
}

const duels = (runs: number, pairs: [string, string][]) =>
  Object.fromEntries(
    pairs.map(([first, second]) => [
      `${first} v ${second}`,
      measure(runs, "first", (seed) => duel(first, second, seed)),
    ]),
  );

/** Weakest first. */
const WARSHIPS = ["cutter", "sloop", "schooner", "brig", "galley", "frigate", "galleon", "ship-of-the-line"];
const CLASSES = [0, 1, 2, 3, 4, 5].map((size) => `class-${size}`);

const mirrors = (ids: string[]) => (runs: number) =>
  duels(
    runs,
    ids.map((id) => [id, id]),
  );

/** Each table's rows, for a number of seeds. */
export const TABLES = {
  scenarios: (runs: number) =>
    Object.fromEntries(
      SCENARIOS.map(({ id, record }) => [id, measure(runs, record.seating.party, () => record.scenario)]),
    ),
  mirrors: mirrors(WARSHIPS),
  classes: mirrors(CLASSES),
  ladder: (runs: number) =>
    duels(
      runs,
      WARSHIPS.slice(1).map((id, index) => [id, WARSHIPS[index] ?? id]),
    ),
  rules: (runs: number) => ({
    ...Object.fromEntries(
      PRESET_NAMES.map((preset) => [preset, measure(runs, "first", (seed) => anyDuel(seed, { preset }))]),
    ),
    "random options": measure(runs, "first", anyDuel),
  }),
};
