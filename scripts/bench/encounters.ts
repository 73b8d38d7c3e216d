// What a GM really asks of the lab and the bots.
import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { Tinypool } from "tinypool";
import { commanderFor } from "../../src/bots";
import { VERY_FAST } from "../../src/bots/helm/contacts";
import { sumOf } from "../../src/common/lists";
import { tuneCompiler } from "../../src/cli/compiler";
import { SCENARIOS } from "../../src/content";
import type { Battle } from "../../src/engine";
import { BOUNDS } from "../../src/formats";
import { balance, matchupOf, playBatch, withShips, type Batch, type Matchup, type Pool } from "../../src/lab";
import { openingOfRun } from "../../src/lab/opening";
import { Playout } from "../../src/lab/play";
import { encounterFrom } from "./generated";
import { mirror, SEED } from "./measure";
import { against, median, microseconds, moveTimer, type YardstickFor } from "./moves";

const BATCH = 24;
const PASSES = 6;
/** Played of each before any is timed, so that the first is as warm as the last. */
const WARMING_UP = 48;
const GENERATED = 12;

function costsOf(yardstickFor: YardstickFor, matchups: [string, Matchup][]) {
  const yardstick = moveTimer(yardstickFor);
  for (const [, matchup] of matchups) playBatch({ matchup, seed: SEED + 1, first: 1, runs: WARMING_UP });
  const rows = matchups.map(([name, matchup]) => {
    const play = (pass: number) => playBatch({ matchup, seed: SEED, first: pass * BATCH + 1, runs: BATCH });
    return [name, against(yardstick, (pass) => microseconds(1, () => play(pass)) / BATCH, PASSES)] as const;
  });
  const mean = Math.round(sumOf(rows, ([, { moves }]) => moves) / rows.length);
  return { ...Object.fromEntries(rows), mean: { moves: mean } };
}

export const stockTable = (yardstickFor: YardstickFor) =>
  costsOf(
    yardstickFor,
    SCENARIOS.map(({ id, record }) => [id, matchupOf(record)]),
  );

/** From the encounter of this seed on. */
export const generatedTable = (yardstickFor: YardstickFor, first: number) =>
  costsOf(
    yardstickFor,
    Array.from({ length: GENERATED }, (_, index) => {
      const record = encounterFrom(first + index);
      const { ships, terrain } = record.scenario;
      const extras = [
        terrain.land.length > 0 && "coast",
        terrain.zones?.length && "fog",
        ships[0]?.characters?.length && "party",
        record.scenario.rules.packs.length > 0 && "packs",
      ];
      return [
        [`${first + index}: ${ships.length} ships`, ...extras.filter(Boolean)].join(", "),
        matchupOf(record),
      ];
    }),
  );

const ROUNDS_TIMED = 3;

/** The longest of the admiral's decisions in a battle's first rounds, with nothing charted beforehand. */
function slowestDecision(battle: Battle): { cpu: number; waited: number } {
  const admiral = () => ({ level: "admiral" as const });
  const playout = new Playout(battle, commanderFor(admiral), { event: () => undefined });
  const slowest = { cpu: 0, waited: 0 };
  while (!playout.isOver && battle.round <= ROUNDS_TIMED) {
    const [start, asked] = [process.cpuUsage(), performance.now()];
    const command = playout.decide();
    const { user, system } = process.cpuUsage(start);
    slowest.cpu = Math.max(slowest.cpu, user + system);
    slowest.waited = Math.max(slowest.waited, performance.now() - asked);
    playout.carryOut(command);
  }
  return slowest;
}

/** Two sloops, which turn most freely, at each speed up to the greatest that a design may have. */
export function admiralTable(yardstickFor: YardstickFor) {
  const yardstick = moveTimer(yardstickFor);
  const rows = (["full", "fighting-sail"] as const).flatMap((preset) =>
    [6, 10, VERY_FAST, 15, 20, BOUNDS.speed[1]].map((speed) => {
      const matchup = withShips(mirror("sloop", preset), (ship) => ({
        ...ship,
        design: { ...ship.design, speed },
      }));
      const duels = [1, 2, 3].map((run) => slowestDecision(openingOfRun(matchup, SEED, run)));
      const slowest = Math.max(...duels.map(({ cpu }) => cpu));
      const waited = Math.round(Math.max(...duels.map((duel) => duel.waited)));
      return [
        `${preset}, speed ${speed}`,
        {
          ms: Math.round(slowest / 1000),
          moves: Math.round(slowest / yardstick()),
          "by the wall clock, ms": waited,
        },
      ];
    }),
  );
  return Object.fromEntries(rows) as Record<string, object>;
}

/** As the lab's screen asks unless it is told otherwise. */
const ASKED = { runs: 500, wish: { share: 0.75, rounds: 7 } };
const BALANCED = ["duel", "convoy", "pirates"];

/** By the wall clock, on the command line's workers, one for each core. They are kept from one search to the next, as a page keeps its own. */
export async function offersTable(yardstickFor: YardstickFor) {
  const yardstick = moveTimer(yardstickFor);
  const workers = availableParallelism();
  tuneCompiler();
  const threads = new Tinypool({
    filename: resolve("dist/parts/matchupWorker.js"),
    minThreads: workers,
    maxThreads: workers,
  });
  const pool: Pool = { workers, play: (order) => threads.run(order) as Promise<Batch> };
  const rows: Record<string, object> = {};
  for (const { id, record } of SCENARIOS.filter((scenario) => BALANCED.includes(scenario.id))) {
    const start = performance.now();
    let [guess, first] = [Infinity, Infinity];
    const trial = { matchup: matchupOf(record), seed: SEED, runs: ASKED.runs };
    const offers = await balance(pool, trial, ASKED.wish, (_, found) => {
      if (found.length > 0) guess = Math.min(guess, performance.now() - start);
      if (found[0]?.isConfirmed) first = Math.min(first, performance.now() - start);
    });
    const all = performance.now() - start;
    const move = median([yardstick(), yardstick(), yardstick()]);
    const seconds = (ms: number) => Number((ms / 1000).toFixed(1));
    rows[id] = {
      offers: offers.length,
      "guess, s": seconds(guess),
      "first, s": seconds(first),
      "all, s": seconds(all),
      "guess, thousand moves": Math.round(guess / move),
      "first, thousand moves": Math.round(first / move),
      "all, thousand moves": Math.round(all / move),
    };
  }
  await threads.destroy();
  return rows;
}
