import { FLEET, SCENARIOS, STOCK } from "../../src/content";
import { beginBattle, FACINGS, outcomeOf, turned, type Battle, type Scenario } from "../../src/engine";
import { battleFrom } from "../../src/formats";
import { playOut } from "./play";

const percent = (count: number, of: number) => `${Math.round((100 * count) / of)}%`;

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
  };
}

/** Two ships 12 hexes apart on open water. The wind and headings go round with the seed, favouring neither. */
function duel(first: string, second: string, seed: number): Scenario {
  const facing = turned("N", Math.floor(seed / FACINGS.length));
  const ships = [
    { id: "first", side: "first", design: first, at: [0, 0], facing },
    { id: "second", side: "second", design: second, at: [12, -6], facing: turned(facing, 3) },
  ];
  return battleFrom({ wind: { from: turned("N", seed) }, ships }, STOCK).scenario;
}

const duels = (runs: number, pairs: [string, string][]) =>
  Object.fromEntries(
    pairs.map(([first, second]) => [
      `${first} v ${second}`,
      measure(runs, "first", (seed) => duel(first, second, seed)),
    ]),
  );

const NO_WARSHIPS = ["rowboat", "merchantman", "sea-serpent"];
const WARSHIPS = FLEET.map(({ id }) => id).filter((id) => !NO_WARSHIPS.includes(id));

/** Each table's rows, for a number of seeds. */
export const TABLES = {
  scenarios: (runs: number) =>
    Object.fromEntries(
      SCENARIOS.map(({ id, record }) => [id, measure(runs, record.seating.party, () => record.scenario)]),
    ),
  mirrors: (runs: number) =>
    duels(
      runs,
      WARSHIPS.map((id) => [id, id]),
    ),
  ladder: (runs: number) =>
    duels(
      runs,
      WARSHIPS.slice(1).map((id, index) => [id, WARSHIPS[index] ?? id]),
    ),
};
