import {
  ahead,
  bearing,
  distance,
  FACINGS,
  handlingOf,
  helmsmanOf,
  hexKey,
  isCreature,
  landBetween,
  movesOf,
  speedOf,
  turned,
  type Hex,
  type Pose,
  type Ship,
} from "../../engine";
import { firepowerOf } from "../gunnery/firepower";
import type { Situation } from "../situation";
import { firesThisTurn, staysUntilGunsOf } from "../timing";
import { carriedOn } from "./pilotage";

/** The damage to expect each way this round, in ship-scale points. */
export interface Exchange {
  dealt: number;
  taken: number;
}

/** An enemy as the helmsman sees her. */
export interface Contact {
  enemy: Ship;
  /** She will be where she is when our guns next fire. */
  settled: boolean;
  /** Where she is, or the middle of where she may go. */
  expected: Hex;
  exchangeFrom: (pose: Pose) => Exchange;
  /** She is next to this hex, or may end her move there. */
  canLieBeside: (hex: Hex) => boolean;
}

const NO_EXCHANGE: Exchange = { dealt: 0, taken: 0 };

function evenSample<T>(items: readonly T[], count: number): T[] {
  const step = Math.max(1, items.length / count);
  return items.filter((_, index) => Math.floor(index / step) > Math.floor((index - 1) / step));
}

/** A creature comes alongside if it can, and otherwise as near as it can. */
function lunges(creature: Ship, speed: number, prey: Hex): Pose[] {
  const alongside = FACINGS.map((side) => ({ at: ahead(prey, side), facing: turned(side, 3) })).filter(
    ({ at }) => distance(creature.at, at) <= speed,
  );
  const facing = bearing(creature.at, prey);
  return alongside.length > 0 ? alongside : [{ at: ahead(creature.at, facing, speed), facing }];
}

/** The poses that an enemy who has yet to move may answer a move with. */
function repliesOf({ battle, doctrine }: Situation, enemy: Ship): (pose: Pose) => Pose[] {
  if (isCreature(enemy)) return ({ at }) => lunges(enemy, speedOf(battle, enemy), at);
  const moves = movesOf(battle, enemy).filter(
    ({ facing }) => helmsmanOf(enemy) !== undefined || facing === enemy.facing,
  );
  const underWay = moves.filter(({ hexes }) => hexes > 0);
  const replies = evenSample(underWay.length > 0 ? underWay : moves, doctrine.repliesWeighed);
  return () => replies;
}

/** Whether a hex is near enough to the line between two others to touch it, with so many hexes to spare. */
const liesAlong = (from: Hex, to: Hex, spare: number) => (hex: Hex) =>
  distance(from, hex) + distance(hex, to) <= distance(from, to) + 1 + spare;

/** Tracing a line over the chart is slow, so it is done once a hex, and only if land lies near the line. */
function landHides({ battle, ship }: Situation, expected: Hex): (hex: Hex) => boolean {
  const { terrain } = battle;
  const coast = terrain.land.filter(liesAlong(ship.at, expected, 2 * handlingOf(battle, ship).speed));
  if (coast.length === 0) return () => false;
  const known = new Map<string, boolean>();
  return (hex) => {
    const key = hexKey(hex);
    const hidden =
      known.get(key) ?? (coast.some(liesAlong(hex, expected, 0)) && landBetween(terrain, hex, expected));
    known.set(key, hidden);
    return hidden;
  };
}

/** Her moves are searched only if someone asks. */
function graspOf({ battle }: Situation, enemy: Ship, settled: boolean): (hex: Hex) => boolean {
  let grasp: Set<string> | undefined;
  const beside = ({ at }: Pose) => FACINGS.map((side) => hexKey(ahead(at, side)));
  return (hex) =>
    (grasp ??= new Set((settled ? [enemy] : movesOf(battle, enemy)).flatMap(beside))).has(hexKey(hex));
}

export function contactWith(situation: Situation, enemy: Ship): Contact {
  const { battle, ship, doctrine } = situation;
  const settled = staysUntilGunsOf(battle, enemy, ship);
  // In initiative order the two ships fire at different times, and she may move in between.
  const firesFromThere = staysUntilGunsOf(battle, enemy, enemy);
  const expected = settled ? enemy.at : carriedOn(handlingOf(battle, enemy), enemy);
  const replies = settled && firesFromThere ? () => [enemy] : repliesOf(situation, enemy);
  const isHidden = Math.max(ship.level, enemy.level) > 0 ? () => false : landHides(situation, expected);
  const ours = firepowerOf(battle, ship, enemy, firesThisTurn(battle, ship));
  const theirs = firepowerOf(battle, enemy, ship);
  const blend = (worst: number, mean: number) => doctrine.pessimism * worst + (1 - doctrine.pessimism) * mean;

  function exchangeFrom(pose: Pose): Exchange {
    if (isHidden(pose.at)) return NO_EXCHANGE;
    const answers = replies(pose);
    const here = { at: pose.at, facing: pose.facing, level: ship.level };
    const total = { ...NO_EXCHANGE };
    let worst = { dealt: Infinity, taken: 0 };
    for (const answer of answers) {
      const there = { at: answer.at, facing: answer.facing, level: enemy.level };
      const dealt = ours(here, settled ? enemy : there);
      const taken = theirs(firesFromThere ? enemy : there, here);
      total.dealt += dealt;
      total.taken += taken;
      if (dealt - taken < worst.dealt - worst.taken) worst = { dealt, taken };
    }
    return {
      dealt: blend(worst.dealt, total.dealt / answers.length),
      taken: blend(worst.taken, total.taken / answers.length),
    };
  }
  return { enemy, settled, expected, exchangeFrom, canLieBeside: graspOf(situation, enemy, firesFromThere) };
}
