import {
  ahead,
  bearing,
  chartedMovesOf,
  distance,
  FACINGS,
  handlingOf,
  helmsmanOf,
  hexKey,
  isCreature,
  landBetween,
  speedOf,
  turned,
  type Hex,
  type Pose,
  type Ship,
} from "../../engine";
import { firepowerOf, standOf, type Firepower, type Stand } from "../gunnery/firepower";
import type { Situation } from "../situation";
import { firesThisTurn, staysUntilGunsOf } from "../timing";
import { carriedOn } from "./pilotage";

/** The damage to expect each way this round, in ship-scale points. */
export interface Exchange {
  dealt: number;
  taken: number;
  /** Where she would best answer it from. */
  reply: Stand;
}

/** An enemy as the helmsman sees her. */
export interface Contact {
  enemy: Ship;
  /** She will be where she is when our guns next fire. */
  settled: boolean;
  /** Where she is, or the middle of where she may go. */
  expected: Hex;
  ours: Firepower;
  theirs: Firepower;
  exchangeFrom: (pose: Pose) => Exchange;
  /** She is next to this hex, or may end her move there. */
  canLieBeside: (hex: Hex) => boolean;
}

export function evenSample<T>(items: readonly T[], count: number): T[] {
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
function repliesOf({ battle, doctrine }: Situation, enemy: Ship): (pose: Pose) => Stand[] {
  const stand = (pose: Pose) => standOf(pose, enemy.level);
  if (isCreature(enemy)) return ({ at }) => lunges(enemy, speedOf(battle, enemy), at).map(stand);
  const steered = helmsmanOf(enemy) !== undefined;
  const moves = chartedMovesOf(battle, enemy).filter(({ facing }) => steered || facing === enemy.facing);
  const underWay = moves.filter(({ hexes }) => hexes > 0);
  const replies = evenSample(underWay.length > 0 ? underWay : moves, doctrine.repliesWeighed).map(stand);
  return () => replies;
}

/** Whether a hex is near enough to the line between two others to touch it, with so many hexes to spare. */
const liesAlong = (from: Hex, to: Hex, spare: number) => (hex: Hex) =>
  distance(from, hex) + distance(hex, to) <= distance(from, to) + 1 + spare;

/** Tracing a line over the chart is slow, so it is done once a hex, and only if land lies near the line. */
function landHides({ battle, ship }: Situation, expected: Hex): (hex: Hex) => boolean {
  const { terrain } = battle;
  if (terrain.land.length === 0) return () => false;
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
    (grasp ??= new Set((settled ? [enemy] : chartedMovesOf(battle, enemy)).flatMap(beside))).has(hexKey(hex));
}

export function contactWith(situation: Situation, enemy: Ship): Contact {
  const { battle, ship, doctrine } = situation;
  const naive = doctrine.repliesWeighed === 0;
  const settled = naive || staysUntilGunsOf(battle, enemy, ship);
  // In initiative order the two ships fire at different times, and she may move in between.
  const firesFromThere = naive || staysUntilGunsOf(battle, enemy, enemy);
  const expected = settled ? enemy.at : carriedOn(handlingOf(battle, enemy), enemy.at)(enemy);
  const now = standOf(enemy, enemy.level);
  const staying = [now];
  const replies = settled && firesFromThere ? () => staying : repliesOf(situation, enemy);
  const isHidden = Math.max(ship.level, enemy.level) > 0 ? () => false : landHides(situation, expected);
  const ours = firepowerOf(battle, ship, enemy, firesThisTurn(battle, ship));
  const theirs = firepowerOf(battle, enemy, ship);
  const blend = (worst: number, mean: number) => doctrine.pessimism * worst + (1 - doctrine.pessimism) * mean;

  function exchangeFrom(pose: Pose): Exchange {
    if (isHidden(pose.at)) return { dealt: 0, taken: 0, reply: now };
    const answers = replies(pose);
    const here = standOf(pose, ship.level);
    const worst = { dealt: Infinity, taken: 0, reply: now };
    let allDealt = 0;
    let allTaken = 0;
    for (const there of answers) {
      const dealt = ours(here, settled ? now : there);
      const taken = theirs(firesFromThere ? now : there, here);
      allDealt += dealt;
      allTaken += taken;
      if (dealt - taken >= worst.dealt - worst.taken) continue;
      worst.dealt = dealt;
      worst.taken = taken;
      worst.reply = there;
    }
    worst.dealt = blend(worst.dealt, allDealt / answers.length);
    worst.taken = blend(worst.taken, allTaken / answers.length);
    return worst;
  }
  const canLieBeside = graspOf(situation, enemy, firesFromThere);
  return { enemy, settled, expected, ours, theirs, exchangeFrom, canLieBeside };
}
