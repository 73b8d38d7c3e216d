// Searches for an enemy that gives the party the fight that the GM has asked for.
import { refuse, type CrewRating } from "../engine";
import { BOUNDS } from "../formats";
import { findingsOf, type Findings } from "./findings";
import { LAB_LIMITS, type Matchup } from "./matchup";
import { quantile, totalOf } from "./statistics";
import { UNDECIDED, type Tally } from "./tally";
import { conduct, type Pool, type Trial } from "./trial";
import { gunsOf, RATINGS, withGuns, withHull, withRating, withShips } from "./variants";

export interface Wish {
  /** Of battles, that the party wins. */
  share: number;
  rounds: number;
}

export interface Offer {
  matchup: Matchup;
  /** From seeds that the search never saw. */
  findings: Findings;
  isNear: boolean;
}

/** Both are logarithms. `strength` is of hull times guns, and `stamina` trades guns for hull. */
interface Build {
  strength: number;
  stamina: number;
}

/** Each step plays more battles, as a share of those that confirm the result, and moves less far. */
const STEPS = [
  { battles: 0.06, gain: 1, shapes: true },
  { battles: 0.08, gain: 1, shapes: true },
  { battles: 0.12, gain: 0.7, shapes: true },
  { battles: 0.2, gain: 0.6, shapes: false },
  { battles: 0.34, gain: 0.5, shapes: false },
];

/** How the log-odds of winning answer to strength, and the log of the length to stamina, in stock duels. */
const SLOPES = { strength: 2.4, stamina: 0.6 };
const REACH = { strength: 3.5, stamina: 1 };
/** What counts as one step away from the wish. */
const TOLERANCE = { share: 0.06, rounds: 1.5 };
const OFFERS = 3;

const within = (reach: number, value: number) => Math.max(-reach, Math.min(reach, value));
const logOdds = (share: number) => Math.log(share / (1 - share));

/** Guns come in whole numbers, so the hull makes up the rest of the strength. */
function built(matchup: Matchup, rating: CrewRating, { strength, stamina }: Build): Matchup {
  return withShips(matchup, (ship) => {
    if (ship.side === matchup.seating.party) return ship;
    const armed = withGuns(ship, (guns) => Math.round(guns * Math.exp(strength / 2 - stamina)));
    const [had, has] = [gunsOf(ship.design), gunsOf(armed.design)];
    const hull = Math.round(
      ship.design.hull * (had > 0 ? (Math.exp(strength) * had) / has : Math.exp(strength / 2)),
    );
    return withRating(withHull(armed, Math.max(1, Math.min(BOUNDS.maximum[1], hull))), rating);
  });
}

function nudged(
  build: Build,
  { counts }: Tally,
  party: number,
  wish: Wish,
  step: (typeof STEPS)[number],
): Build {
  const decided = counts.runs - totalOf(counts.lengths[UNDECIDED]);
  const share = (totalOf(counts.lengths[party]) + 0.5) / (decided + 1);
  const lengths: Record<string, number> = {};
  for (const [rounds, battles = 0] of Object.values(counts.lengths).flatMap((each) => Object.entries(each)))
    lengths[rounds] = (lengths[rounds] ?? 0) + battles;
  // The median alone moves in whole rounds.
  const rounds = [0.3, 0.4, 0.5, 0.6, 0.7].reduce((sum, at) => sum + quantile(lengths, at), 0) / 5;
  const stronger = within(1.2, (logOdds(share) - logOdds(wish.share)) / SLOPES.strength);
  const longer = step.shapes ? within(0.5, Math.log(wish.rounds / rounds) / SLOPES.stamina) : 0;
  return {
    strength: within(REACH.strength, build.strength + step.gain * stronger),
    stamina: within(REACH.stamina, build.stamina + step.gain * longer),
  };
}

function requireWish({ share, rounds }: Wish): void {
  if (!(share >= 0.05 && share <= 0.95)) refuse("Ask for the party to win from 5% to 95% of the time.");
  if (!(rounds >= 2 && rounds < LAB_LIMITS.rounds)) refuse(`Ask for 2 to ${LAB_LIMITS.rounds - 1} rounds.`);
}

/** Looks for one build with each crew rating, confirms each over `runs` battles, and gives the nearest first. */
export async function balance(
  pool: Pool,
  { matchup, seed, runs }: Trial,
  wish: Wish,
  onProgress?: (done: number) => void,
): Promise<Offer[]> {
  requireWish(wish);
  const party = matchup.sides.indexOf(matchup.seating.party);
  const sizes = STEPS.map(({ battles }) => Math.ceil(battles * runs));
  const all = RATINGS.length * sizes.reduce((sum, size) => sum + size, runs);
  let played = 0;
  const measure = (trial: Trial) =>
    conduct(pool, trial, (_, latest) => onProgress?.((played += latest.length) / all));

  const offers: (Offer & { miss: number })[] = [];
  let build: Build = { strength: 0, stamina: 0 };
  for (const rating of RATINGS) {
    // The last strength is a good first guess, but an odd shape shouldn't be handed down.
    build = { ...build, stamina: 0 };
    for (const [index, step] of STEPS.entries()) {
      const probe = {
        matchup: built(matchup, rating, build),
        seed: seed + 1 + index,
        runs: sizes[index] ?? 1,
      };
      build = nudged(build, await measure(probe), party, wish, step);
    }
    const proof = { matchup: built(matchup, rating, build), seed: seed + 1 + STEPS.length, runs };
    const findings = findingsOf(proof, await measure(proof));
    const misses = [
      ((findings.sides[party]?.share ?? 0) - wish.share) / TOLERANCE.share,
      (findings.rounds.median - wish.rounds) / TOLERANCE.rounds,
    ];
    const isNear = misses.every((miss) => Math.abs(miss) <= 1);
    // Of two that are as near, the one more like the original comes first.
    offers.push({ matchup: proof.matchup, findings, isNear, miss: Math.hypot(...misses, build.stamina) });
  }
  return offers.sort((a, b) => a.miss - b.miss).slice(0, OFFERS);
}
