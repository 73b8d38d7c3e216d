// Searches for an enemy that gives the party the fight that the GM has asked for.
import { sumOf } from "../common/lists";
import { clamp } from "../common/numbers";
import { refuse, type CrewRating } from "../engine";
import { BOUNDS } from "../formats";
import { nextSetting, type Probe } from "./bracket";
import { battlesIn, findingsOf, type Findings } from "./findings";
import { LAB_LIMITS, type Matchup } from "./matchup";
import { conduct, type Pool, type Trial } from "./trial";
import { gunsOf, RATINGS, withGuns, withHull, withRating, withShips } from "./variants";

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

/** The battles in a probe, as a share of those that confirm a result. */
const PROBES = { rough: 0.08, fine: [0.2, 0.3] };
/** The rough search goes on until a probe calls for less change than this. */
const ROUGH = { probes: 7, settled: 0.15 };
const RESHAPINGS = 2;
/** In rounds nearer to the wish. */
const WORTH_RESHAPING = 0.4;
const CONFIRMATIONS = 4;
/** A confirmation is itself a few points out, so the search aims well inside the tolerance. */
const AIM = TOLERANCE.share / 2;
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

/** Plays a share of the trial's runs, each time on a new seed. */
type Play = (build: Build, share: number) => Promise<Tried>;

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
    const tried = await play(build, PROBES.rough);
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

/** Refines the hull and confirms the result. A confirmation that misses is one more probe. */
async function finished(play: Play, start: Build, wish: Wish, known: Probe[] = []): Promise<Tried> {
  let build = start;
  let probes = [...known];
  const learn = (tried: Tried) => {
    probes.push(probeOf(tried, "hull"));
    build = steered(build, "hull", probes, wish);
  };
  for (let attempt = 1; ; attempt++) {
    if (probes.length === 0) for (const share of PROBES.fine) learn(await play(build, share));
    const proof = await play(build, 1);
    if (missOf(proof, wish) <= AIM || attempt === CONFIRMATIONS) return proof;
    learn(proof);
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

const offersFrom = (proofs: readonly Tried[], wish: Wish): Offer[] =>
  proofs
    .filter((proof) => missOf(proof, wish) <= TOLERANCE.share)
    .slice(0, OFFERS)
    .map((proof) => ({
      matchup: proof.matchup,
      findings: proof.findings,
      isNear: roundsOutOf(proof, wish) <= TOLERANCE.rounds,
    }));

/** The nearest of several is likely to be so by luck, so it is confirmed again over this many times the battles. */
const SECOND_LOOK = 2;

const confirmedAgain = (play: Play, proof: Tried, wish: Wish) =>
  finished((build, share) => play(build, SECOND_LOOK * share), proof.build, wish, [probeOf(proof, "hull")]);

/** A search usually plays this many times the battles that confirm its result. */
const USUAL_WORK = 2;

/** Looks for one build with each crew rating, and confirms each over `runs` battles. There may be none to offer. */
export async function balance(
  pool: Pool,
  { matchup, seed, runs }: Trial,
  wish: Wish,
  onProgress?: (done: number) => void,
): Promise<Offer[]> {
  requireWish(wish);
  const party = matchup.sides.indexOf(matchup.seating.party);
  const proofs: Tried[] = [];
  let [trials, played] = [0, 0];
  const play: Play = async (build, share) => {
    const trial = { matchup: built(matchup, build), seed: seed + ++trials, runs: Math.ceil(share * runs) };
    const tally = await conduct(pool, trial, (_, latest) => {
      played += latest.length;
      onProgress?.((proofs.length + Math.tanh(played / (USUAL_WORK * runs))) / (RATINGS.length + 1));
    });
    const findings = findingsOf(trial, tally);
    return { build, matchup: trial.matchup, findings, wins: findings.wins[party] ?? 0 };
  };
  for (const rating of RATINGS) {
    // The last strength is a good first guess, but an odd shape shouldn't be handed down.
    const start = { rating, strength: proofs.at(-1)?.build.strength ?? 0, stamina: 0, hull: 0 };
    proofs.push(await finished(play, await shaped(play, start, wish), wish));
    played = 0;
  }
  const [best, ...others] = nearestFirst(proofs, wish);
  return offersFrom(best ? [await confirmedAgain(play, best, wish), ...others] : others, wish);
}
