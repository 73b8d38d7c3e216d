// Whether "Balance it for me" gives the fight that was asked for.
import { balance, conduct, findingsOf, playBatch, type Matchup, type Pool } from "../../src/lab";
import { meeting, SEED, WARSHIPS } from "./measure";

/** As the lab's screen asks unless it is told otherwise. */
const WISH = { share: 0.75, rounds: 7 };
const CONFIRMING_RUNS = 500;
/** Far beyond any that a search uses. */
const FRESH_SEED = 1_000_000;
const PARTIES = ["brig", "frigate"];

const THIS_THREAD: Pool = { workers: 1, play: (order) => Promise.resolve(playBatch(order)) };

const points = (share: number) => Number((100 * share).toFixed(1));

async function bestOffer(matchup: Matchup, runs: number) {
  const offers = await balance(THIS_THREAD, { matchup, seed: SEED, runs: CONFIRMING_RUNS }, WISH);
  const [best] = offers;
  if (!best) return { offers: 0 };
  const trial = { matchup: best.matchup, seed: FRESH_SEED, runs };
  const { sides, rounds } = findingsOf(trial, await conduct(THIS_THREAD, trial));
  return {
    offers: offers.length,
    "the best says, %": points(best.findings.sides[0]?.share ?? 0),
    "on a fresh seed, %": points(sides[0]?.share ?? 0),
    "95% interval": sides[0]?.interval.map(points).join(" to "),
    "median rounds": rounds.median,
  };
}

export async function balanceTable(runs: number) {
  const rows: Record<string, object> = {};
  for (const party of PARTIES)
    for (const enemy of WARSHIPS)
      rows[`${party} v ${enemy}`] = await bestOffer(meeting([party], [enemy]), runs);
  return rows;
}
