// Whether making a stock ship stronger ever makes her easier to beat.
import { bestBy } from "../../src/common/lists";
import { FLEET } from "../../src/content";
import type { ShipSetup } from "../../src/engine";
import {
  differenceOf,
  playRuns,
  RATINGS,
  withGuns,
  withHull,
  withRating,
  withShips,
  type Matchup,
  type RunResult,
} from "../../src/lab";
import { meeting, SEED } from "./measure";

type Rung = [name: string, change: (ship: ShipSetup) => ShipSetup];

/** A boat has no groups: her few hands do all her work at once, and one group couldn't. */
function withMoreCrew(ship: ShipSetup, times: number): ShipSetup {
  const { crew } = ship.design;
  const more = (count: number) => Math.ceil(count * times);
  const larger = { ...crew, max: more(crew.max), aboard: more(crew.aboard), groups: more(crew.groups) };
  return { ...ship, design: { ...ship.design, crew: larger } };
}

const ladder = (factors: number[], change: (ship: ShipSetup, times: number) => ShipSetup) =>
  factors.map((times): Rung => [`×${times}`, (ship) => change(ship, times)]);

/** Weakest first. */
const LADDERS: Record<string, Rung[]> = {
  hull: ladder([1, 1.2, 1.5, 2, 3], (ship, times) => withHull(ship, Math.round(ship.design.hull * times))),
  guns: ladder([1, 1.5, 2], (ship, times) => withGuns(ship, (guns) => Math.ceil(guns * times))),
  crew: ladder([1, 1.25, 2], withMoreCrew),
  rating: RATINGS.map((rating) => [rating, (ship) => withRating(ship, rating)]),
};

/** Besides her twin, each ship meets one that fights with her guns and one that boards. */
const FOES = ["brig", "galley"];

/** The worst of many steps is likely to be so by luck, so it is measured again, on a new seed and more runs. */
const SECOND_LOOK = { seed: SEED + 1, times: 4 };
/** Where a change makes no odds, luck still puts one interval in 40 above 0. This is for those that are. */
const THIRD_LOOK = { seed: SEED + 2, times: 25 };

/** The enemy is the first side, so a difference is in how often the ship is beaten. */
const against = (foe: string, id: string, [, change]: Rung) =>
  withShips(meeting([foe], [id]), (ship) => (ship.side === "Second" ? change(ship) : ship));

const resultsOf = (matchup: Matchup, seed: number, runs: number): RunResult[] =>
  Array.from(playRuns(matchup, seed, 1, runs), ({ result }) => result);

/** From each rung to each higher one. */
function stepsAgainst(foe: string, id: string, rungs: Rung[], runs: number) {
  const played = rungs.map((rung) => ({ rung, results: resultsOf(against(foe, id, rung), SEED, runs) }));
  return played.flatMap((to, index) =>
    played.slice(0, index).map((from) => ({
      foe,
      from: from.rung,
      to: to.rung,
      change: differenceOf(from.results, to.results).change,
    })),
  );
}

const points = (share: number) => (100 * share).toFixed(1);

function worstStep(id: string, rungs: Rung[], runs: number) {
  const steps = [...new Set([id, ...FOES])].flatMap((foe) => stepsAgainst(foe, id, rungs, runs));
  const worst = bestBy(steps, ({ change }) => change);
  if (!worst) throw new Error("A ladder needs two rungs.");
  const { foe, from, to } = worst;
  const lookAgain = ({ seed, times }: typeof SECOND_LOOK) => {
    const resultsAt = (rung: Rung) => resultsOf(against(foe, id, rung), seed, times * runs);
    return differenceOf(resultsAt(from), resultsAt(to));
  };
  const second = lookAgain(SECOND_LOOK);
  const { change, interval, pairs } = second.interval[0] > 0 ? lookAgain(THIRD_LOOK) : second;
  return {
    "worst step": `${from[0]} to ${to[0]}, against the ${foe}`,
    runs: pairs,
    "beaten more, in points": points(change),
    "95% interval": interval.map(points).join(" to "),
    "measurably easier": interval[0] > 0,
  };
}

export const strongerTable = (runs: number) =>
  Object.fromEntries(
    FLEET.flatMap(({ id }) =>
      Object.entries(LADDERS).map(([name, rungs]) => [`${id}, ${name}`, worstStep(id, rungs, runs)]),
    ),
  );
