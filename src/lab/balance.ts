// Searches for an enemy that gives the party the fight that the GM has asked for.
import { sumOf } from "../common/lists";
import { clamp } from "../common/numbers";
import { CREW_RATINGS, refuse, type CrewRating } from "../engine";
import { BOUNDS } from "../formats";
import { nextSetting, type Probe } from "./bracket";
import { battlesIn, findingsOf, type Findings } from "./findings";
import { LAB_LIMITS, type Matchup } from "./matchup";
import type { RunResult } from "./run";
import { emptyTally, type Tally } from "./tally";
import { conduct, type Pool, type Trial } from "./trial";
import { gunsOf, ratingOf, RATINGS, withGuns, withHull, withRating, withShips } from "./variants";

export interface Wish {
  /** Of battles, that the party wins. */
  share: number;
  rounds: number;
}

/** An enemy against whom the party's share of wins is within the tolerance of the wish. */
export interface Offer {
  matchup: Matchup;
  /** From a seed that the search never saw. */
  findings: Findings;
  /** False for the best so far of a search that goes on, whose findings are of only a few battles. */
  isConfirmed: boolean;
  /** The length is within the tolerance too. */
  isNear: boolean;
}

export const TOLERANCE: Wish = { share: 0.06, rounds: 1.5 };

/** The numbers are logarithms, and 0 leaves the enemy as written. */
interface Build {
  rating: CrewRating;
  /** Of hull times guns. */
  strength: number;
  /** Trades guns for hull. */
  stamina: number;
  /** Of the hull alone, which is the one number fine enough to finish with. */
  hull: number;
}

const REACH = { strength: 7, stamina: 1, hull: 1.2 };
/** How the log of the length answers to stamina, in stock duels. */
const LENGTH_SLOPE = 0.6;
/** The stamina that a build gives up for guns when hull makes no odds, as against boarders. */
const REARMING = 0.4;

/** The strength that one step of crew rating makes up for, in stock duels. */
const A_RATING = 0.2;

/** As shares of a whole confirmation: the battles in a probe, and those after which a confirmation may be given up. */
const PROBE = 0.08;
const STAGES = [0.15, 0.3, 0.5, 0.75];
/** The rough search goes on until a probe calls for less change than this. */
const ROUGH = { probes: 7, settled: 0.15 };
const RESHAPINGS = 2;
/** In rounds nearer to the wish. */
const WORTH_RESHAPING = 0.4;
const CONFIRMATIONS = 7;
/** A confirmation is itself a few points out, so the search aims well inside the tolerance. */
const AIM = 0.035;
/** A probe that is this near to the wish is worth showing while the search goes on. */
const WORTH_SHOWING = 0.15;
const OFFERS = 3;

/** Guns come in whole numbers, so the hull makes up the rest of the strength. */
function built(matchup: Matchup, { rating, strength, stamina, hull }: Build): Matchup {
  return withShips(matchup, (ship) => {
    if (ship.side === matchup.seating.party) return ship;
    const armed = withGuns(ship, (guns) => Math.round(guns * Math.exp(strength / 2 - stamina)));
    const [had, has] = [gunsOf(ship.design), gunsOf(armed.design)];
    const times = Math.exp(hull) * (had > 0 ? (Math.exp(strength) * had) / has : Math.exp(strength / 2));
    const points = clamp(Math.round(ship.design.hull * times), ...BOUNDS.maximum);
    return withRating(withHull(armed, points), rating);
  });
}

/** A build, and how the party fared against it. */
interface Tried {
  build: Build;
  matchup: Matchup;
  findings: Findings;
  wins: number;
}

/** Plays a share of the trial's runs on a new seed, and goes on to each later share while it is promising. */
type Play = (
  build: Build,
  shares: readonly number[],
  isPromising?: (sofar: Tried) => boolean,
) => Promise<Tried>;

const probeOf = ({ build, wins, findings }: Tried, dial: "strength" | "hull"): Probe => ({
  at: build[dial],
  wins,
  runs: findings.runs,
});

function steered(build: Build, dial: "strength" | "hull", probes: Probe[], wish: Wish): Build {
  return { ...build, [dial]: clamp(nextSetting(probes, wish.share), -REACH[dial], REACH[dial]) };
}

/** The median alone moves in whole rounds. */
const meanLength = ({ lengths, runs }: Findings) =>
  sumOf(lengths, (length) => length.rounds * battlesIn(length)) / runs;

/** About the right strength, and how long a fight near it takes. */
interface Rough {
  build: Build;
  rounds: number;
}

async function roughedOut(play: Play, start: Build, wish: Wish): Promise<Rough> {
  const probes: Probe[] = [];
  for (let build = start; ;) {
    const tried = await play(build, [PROBE]);
    probes.push(probeOf(tried, "strength"));
    build = steered(build, "strength", probes, wish);
    if (probes.length === ROUGH.probes || Math.abs(build.strength - tried.build.strength) < ROUGH.settled)
      return { build, rounds: meanLength(tried.findings) };
  }
}

/** About the right strength and length. A lopsided fight is short, so the length is judged only of a balanced one. */
async function shaped(play: Play, start: Build, wish: Wish): Promise<Build> {
  const roundsOut = ({ rounds }: Rough) => Math.abs(rounds - wish.rounds);
  let best = await roughedOut(play, start, wish);
  for (let times = 0; times < RESHAPINGS && roundsOut(best) > TOLERANCE.rounds / 2; times++) {
    const { build, rounds } = best;
    const wanted = build.stamina + Math.log(wish.rounds / rounds) / LENGTH_SLOPE;
    const stamina = clamp(wanted, -REACH.stamina, REACH.stamina);
    if (stamina === build.stamina) break;
    const reshaped = await roughedOut(play, { ...build, stamina }, wish);
    // No amount of hull draws out a fight that boarders end.
    if (roundsOut(reshaped) > roundsOut(best) - WORTH_RESHAPING) break;
    best = reshaped;
  }
  return best.build;
}

const missOf = ({ wins, findings }: Tried, wish: Wish) => Math.abs(wins / findings.runs - wish.share);

/** It is no farther from the aim than the battles that are left could well make up. */
function mayLand(sofar: Tried, wish: Wish, runs: number): boolean {
  const luck = Math.sqrt(wish.share * (1 - wish.share) * (1 / sofar.findings.runs - 1 / runs));
  return missOf(sofar, wish) <= AIM + luck;
}

/** Refines the hull and confirms the result. A confirmation that misses, or is given up, is one more probe. */
async function finished(play: Play, start: Build, wish: Wish, runs: number): Promise<Tried> {
  let build = start;
  let probes: Probe[] = [];
  for (let attempt = 1; ; attempt++) {
    const isLast = attempt === CONFIRMATIONS;
    const proof = await play(build, [...STAGES, 1], (sofar) => isLast || mayLand(sofar, wish, runs));
    if (isLast || mayLand(proof, wish, runs)) return proof;
    probes.push(probeOf(proof, "hull"));
    build = steered(build, "hull", probes, wish);
    if (build.hull < REACH.hull) continue;
    build = { ...build, stamina: build.stamina - REARMING, hull: 0 };
    probes = [];
  }
}

function requireWish({ share, rounds }: Wish): void {
  if (!(share >= 0.05 && share <= 0.95)) refuse("Ask for the party to win from 5% to 95% of the time.");
  if (!(rounds >= 2 && rounds < LAB_LIMITS.rounds)) refuse(`Ask for 2 to ${LAB_LIMITS.rounds - 1} rounds.`);
}

const oddnessOf = ({ stamina, hull }: Build) => stamina + hull / 2;

const roundsOutOf = ({ findings }: Tried, wish: Wish) => Math.abs(findings.rounds.median - wish.rounds);

/** Of two that are as near, the one more like the original comes first. */
function nearestFirst(proofs: readonly Tried[], wish: Wish): Tried[] {
  const distance = (proof: Tried) =>
    Math.hypot(
      missOf(proof, wish) / AIM,
      roundsOutOf(proof, wish) / TOLERANCE.rounds,
      oddnessOf(proof.build),
    );
  return [...proofs].sort((a, b) => distance(a) - distance(b));
}

const offerOf = (proof: Tried, wish: Wish, isConfirmed = true): Offer => ({
  isConfirmed,
  matchup: proof.matchup,
  findings: proof.findings,
  isNear: roundsOutOf(proof, wish) <= TOLERANCE.rounds,
});

/** The enemy's own first, and then the nearest to it. */
function ratingsFor({ scenario, seating }: Matchup): CrewRating[] {
  const enemy = scenario.ships.find(({ side }) => side !== seating.party);
  const own = enemy ? RATINGS.indexOf(ratingOf(enemy)) : 0;
  const stepsTo = (rating: CrewRating) => Math.abs(RATINGS.indexOf(rating) - own);
  return RATINGS.toSorted((a, b) => stepsTo(a) - stepsTo(b));
}

/** One rating's shape serves for the next, and its strength is a good first guess. */
const rerated = (build: Build, rating: CrewRating): Build => ({
  ...build,
  rating,
  strength: build.strength - A_RATING * (CREW_RATINGS[rating] - CREW_RATINGS[build.rating]),
});

/** An offer usually takes this many times the battles that confirm it. */
const USUAL_WORK = 1.5;

/**
 * Looks for builds with different crew ratings, and confirms each over `runs` battles. There may be none to offer.
 * `onProgress` is given those found so far or, until there is one, the latest probe that came near.
 */
export async function balance(
  pool: Pool,
  { matchup, seed, runs }: Trial,
  wish: Wish,
  onProgress?: (done: number, offers: Offer[]) => void,
): Promise<Offer[]> {
  requireWish(wish);
  const party = matchup.sides.indexOf(matchup.seating.party);
  const proofs: Tried[] = [];
  const offersOf = (found: Tried[]) => found.map((proof) => offerOf(proof, wish));
  let [trials, played] = [0, 0];
  let guess: Tried | undefined;
  function report(_?: Tally, latest: RunResult[] = []) {
    played += latest.length;
    const done = (proofs.length + Math.tanh(played / (USUAL_WORK * runs))) / OFFERS;
    onProgress?.(done, proofs.length > 0 || !guess ? offersOf(proofs) : [offerOf(guess, wish, false)]);
  }
  const play: Play = async (build, [first = 1, ...later], isPromising) => {
    const whole = { matchup: built(matchup, build), seed: seed + ++trials, runs };
    const tally = emptyTally();
    async function playUpTo(share: number): Promise<Tried> {
      const trial = { ...whole, runs: Math.ceil(share * runs) };
      const findings = findingsOf(trial, await conduct(pool, trial, report, tally));
      const tried = { build, matchup: trial.matchup, findings, wins: findings.wins[party] ?? 0 };
      if (missOf(tried, wish) <= WORTH_SHOWING) guess = tried;
      report();
      return tried;
    }
    let sofar = await playUpTo(first);
    for (const share of later) if (isPromising?.(sofar)) sofar = await playUpTo(share);
    return sofar;
  };
  let shape: Build | undefined;
  for (const rating of ratingsFor(matchup)) {
    shape = shape
      ? (await roughedOut(play, rerated(shape, rating), wish)).build
      : await shaped(play, { rating, strength: 0, stamina: 0, hull: 0 }, wish);
    const proof = await finished(play, shape, wish, runs);
    if (missOf(proof, wish) > TOLERANCE.share) continue;
    proofs.push(proof);
    played = 0;
    report();
    if (proofs.length === OFFERS) break;
  }
  return offersOf(nearestFirst(proofs, wish));
}
