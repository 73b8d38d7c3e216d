// Where rules give the initiative to whoever lies in some place, as the weather gage does.
import { gather, sumOf } from "../../common/lists";
import {
  ahead,
  anyOccasion,
  faceOf,
  FACINGS,
  handlingOf,
  isFort,
  roundsToTurn,
  usualCost,
  modifiersOn,
  ORIGIN,
  windAt,
  type Battle,
  type Facing,
  type Hex,
  type Ship,
} from "../../engine";
import { isPosed } from "../gunnery/circumstances";
import { PosedRules, type PosedRule } from "../gunnery/posedRules";
import type { Situation } from "../situation";
import { pointsIn } from "../standing";
import type { Contact } from "./contacts";
import { hexOf, moveEndAt, type Stand } from "./moveEnd";

/** A point of initiative, as a share of the stakes. Whoever moves last chooses where the guns bear. */
const A_POINT = 0.05;
/** So many hexes to windward are a lead that she is likely to keep. */
const A_LEAD = 8;

/** The moves for which a ship is taken to hold her course: for each round that she takes to turn, and by a bot's foresight. */
const CARRIED = { turning: 0.75, foreseen: 0.7 };

const ANY_ROLL = anyOccasion();

const rulesFor = (battle: Battle, ship: Ship): PosedRule[] =>
  gather(modifiersOn(battle, ship, "initiative", ANY_ROLL), (modifier) =>
    modifier.when && isPosed(modifier.when)
      ? [{ when: modifier.when, defending: false, worth: () => A_POINT * pointsIn(modifier) }]
      : [],
  );

/** How far a hex lies from the origin in one direction. */
function hexesToward(facing: Facing): (hex: Hex) => number {
  const [across, down] = ahead(ORIGIN, facing);
  return ([q, r]) => q * across + r * down + (q * down + r * across) / 2;
}

/** From -1 to 1, and steepest at 0. `Math.tanh` may differ between browsers, and a battle must not. */
const eased = (share: number) => share / Math.sqrt(1 + share * share);

/** By face: the hexes to windward that her course will gain her before she can change it. */
function weatherMadeBy(
  { battle, doctrine }: Situation,
  ship: Ship,
  weatherOf: (hex: Hex) => number,
): number[] {
  const { speed, costs, upwind, nimble } = handlingOf(battle, ship);
  const moves = Math.max(CARRIED.turning * roundsToTurn(battle, ship), CARRIED.foreseen * doctrine.foresight);
  const carried = nimble ? 0 : speed * moves;
  return FACINGS.map(
    (facing, face) =>
      (weatherOf(ahead(ORIGIN, facing)) * carried) / (costs?.[face] ?? usualCost(facing, upwind)),
  );
}

export interface Gage {
  /** What she gains on the enemy in the rolls for initiative to come, as a share of the stakes. */
  from: (here: Stand) => number;
  most: number;
}

/** None unless there are such rules, and initiative is rolled again. */
export function gageAgainst(situation: Situation, contact: Contact): Gage | undefined {
  const { battle, ship, doctrine } = situation;
  if (battle.rules.packs.length === 0 || battle.rules.turnOrder !== "phased" || !doctrine.mindsWind)
    return undefined;
  if (isFort(contact.enemy)) return undefined;
  const { enemy, stands } = contact;
  const [ours, theirs] = [rulesFor(battle, ship), rulesFor(battle, enemy)];
  if (ours.length + theirs.length === 0) return undefined;
  const mine = new PosedRules(battle, ship, enemy, ours);
  const hers = new PosedRules(battle, enemy, ship, theirs);
  const between = (here: Stand, there: Stand) => mine.between(here, there) - hers.between(there, here);

  // One move seldom wins the gage, so each hex towards it has to count.
  const upwind = windAt(battle, ship.level).from;
  const standAt = (hexes: number) => moveEndAt({ at: ahead(ORIGIN, upwind, hexes), facing: upwind });
  const prize = doctrine.gageRounds * between(standAt(A_LEAD), standAt(0));
  const weatherOf = hexesToward(upwind);
  const made = weatherMadeBy(situation, ship, weatherOf);
  const level = weatherOf(enemy.at) + (weatherMadeBy(situation, enemy, weatherOf)[faceOf(enemy.facing)] ?? 0);
  return {
    from: (here) =>
      sumOf(stands, (there) => between(here, there)) / stands.length +
      prize * eased((weatherOf(hexOf(here)) + (made[here.face] ?? 0) - level) / A_LEAD),
    most:
      Math.abs(prize) +
      sumOf(ours, ({ worth }) => Math.max(0, worth())) +
      sumOf(theirs, ({ worth }) => Math.max(0, -worth())),
  };
}
