import { chanceOf, type Test } from "../engine/checks/test";
import { lowest, spread } from "../engine/dice/formula";
import { fleetShip, PORT_LIMITS, type Campaign } from "./campaign";
import type { Stage } from "./jobs";
import type { WorkOrder } from "./orders";
import { PRICES } from "./stores";
import { upkeepFor, type Upkeep } from "./upkeep";
import { gangOf, requireWork, type Worker } from "./work";

export interface Estimate {
  /** Each worker's check for the first job. */
  checks: { test: Test; chance: number }[];
  /** Materials that the whole of the work takes, what they are worth, and how many of them she lacks. */
  units: number;
  worth: number;
  lacking: number;
  /** Those of them that the days ordered would use, even with good luck. */
  lackingNow: number;
  /** Days by which it is done half the time, and nine times in ten, given the materials. `null` if out of reach. */
  days: { likely: number | null; atWorst: number | null };
  /** That it is all done in the days ordered, given the materials. */
  chance: number;
  /** For the likely days, or those ordered if they are fewer. */
  upkeep: Upkeep;
}

const NEGLIGIBLE = 1e-12;

/** The chance of each count of units being done. */
type Odds = Map<number, number>;

/** What one worker's check does at each stage, which ends when `until` units are done in all. */
function effortsOf({ check }: Worker, stages: Stage[]) {
  let until = 0;
  return stages.map((stage) => ({
    until: (until += stage.units),
    chance: chanceOf(check(stage)),
    least: stage.dice ? lowest(stage.dice) : 1,
    gains: spread(stage.dice ?? []),
  }));
}

function afterCheck(odds: Odds, efforts: ReturnType<typeof effortsOf>): Odds {
  const next: Odds = new Map();
  const add = (units: number, chance: number) => {
    if (chance > NEGLIGIBLE) next.set(units, (next.get(units) ?? 0) + chance);
  };
  for (const [units, chance] of odds) {
    const effort = efforts.find(({ until }) => units < until);
    add(units, chance * (1 - (effort?.chance ?? 0)));
    effort?.gains.forEach((share, gain) => {
      add(Math.min(effort.until, units + effort.least + gain), chance * effort.chance * share);
    });
  }
  return next;
}

/** The count of units that is bettered only one time in ten. */
function doneWithLuck(odds: Odds): number {
  let sofar = 0;
  return [...odds].sort(([a], [b]) => a - b).find(([, chance]) => (sofar += chance) >= 0.9)?.[0] ?? 0;
}

/** Worked out exactly from the checks that will be rolled. Throws a `Refusal` for work that isn't allowed. */
export function estimateWork(campaign: Campaign, order: WorkOrder): Estimate {
  const stages = requireWork(campaign, order);
  const { workers } = gangOf(campaign, order);
  const units = stages.reduce((sum, stage) => sum + stage.units, 0);
  const gang = workers.map((worker) => effortsOf(worker, stages));

  const doneBy: number[] = [];
  let odds: Odds = new Map([[0, 1]]);
  let inTheDays = odds;
  while (
    doneBy.length < Math.floor(PORT_LIMITS.checks / gang.length) &&
    !(odds.size === 1 && odds.has(units))
  ) {
    odds = gang.reduce(afterCheck, odds);
    doneBy.push(odds.get(units) ?? 0);
    if (doneBy.length <= order.days) inTheDays = odds;
  }
  const dayBy = (chance: number) => doneBy.findIndex((done) => done >= chance - 1e-9) + 1 || null;
  const likely = dayBy(0.5);
  const { materials } = fleetShip(campaign, order.ship);
  return {
    checks: stages
      .slice(0, 1)
      .flatMap((stage) => workers.map(({ check }) => check(stage)))
      .map((test) => ({ test, chance: chanceOf(test) })),
    units,
    worth: units * PRICES.materials,
    lacking: Math.max(0, units - materials),
    lackingNow: Math.max(0, doneWithLuck(inTheDays) - materials),
    days: { likely, atWorst: dayBy(0.9) },
    chance: doneBy[Math.min(order.days, doneBy.length) - 1] ?? 0,
    upkeep: upkeepFor(campaign, Math.min(order.days, likely ?? Infinity)),
  };
}
