import {
  ahead,
  bearing,
  chartedMovesOf,
  distance,
  faceOf,
  FACINGS,
  handlingOf,
  helmsmanOf,
  hexKey,
  hexNumber,
  isCreature,
  isUnderWay,
  landBetween,
  LIMITS,
  speedOf,
  turned,
  type Battle,
  type Hex,
  type Pose,
  type Ship,
} from "../../engine";
import { Firepower } from "../gunnery/firepower";
import type { Situation } from "../situation";
import { firesThisTurn, staysUntilGunsOf } from "../timing";
import { berthAt, hexOf, type Stand } from "./berth";
import { onwardFrom } from "./pilotage";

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
  /** She will be where she is when our guns next fire, and when her own do. */
  settled: boolean;
  firesFromThere: boolean;
  /** Where she is, or the middle of where she may go. */
  expected: Hex;
  now: Stand;
  /** The poses that she may answer a move with. A creature's depend on the move. */
  replies: Stand[] | ((stand: Stand) => Stand[]);
  /** Whether land hides her from a hex, if there is any that could. */
  landHides: ((hex: Hex) => boolean) | undefined;
  ours: Firepower;
  theirs: Firepower;
}

/** An even sample of the moves open to her, leaving out a dead stop unless she has no other. */
export function likelyMoves(battle: Battle, ship: Ship, count: number): Stand[] {
  const steered = helmsmanOf(ship) !== undefined;
  const open = chartedMovesOf(battle, ship, undefined, steered ? count + 1 : Infinity);
  const moves = steered ? open : open.filter(({ face }) => face === faceOf(ship.facing));
  const all = moves.some(isUnderWay) ? moves.filter(isUnderWay) : moves;
  const step = Math.max(1, all.length / count);
  return step === 1
    ? all
    : all.filter((_, index) => Math.floor(index / step) > Math.floor((index - 1) / step));
}

/** A creature comes alongside if it can, and otherwise as near as it can. */
function lunges(creature: Ship, speed: number, prey: Hex): Pose[] {
  const alongside = FACINGS.map((side) => ({ at: ahead(prey, side), facing: turned(side, 3) })).filter(
    ({ at }) => distance(creature.at, at) <= speed,
  );
  const facing = bearing(creature.at, prey);
  return alongside.length > 0 ? alongside : [{ at: ahead(creature.at, facing, speed), facing }];
}

function repliesOf({ battle, doctrine }: Situation, enemy: Ship): Contact["replies"] {
  if (isCreature(enemy)) {
    const speed = speedOf(battle, enemy);
    return (stand) => lunges(enemy, speed, hexOf(stand)).map((pose) => berthAt(pose));
  }
  return likelyMoves(battle, enemy, doctrine.repliesWeighed);
}

/** Whether a hex is near enough to the line between two others to touch it, with so many hexes to spare. */
const liesAlong = (from: Hex, to: Hex, spare: number) => (hex: Hex) =>
  distance(from, hex) + distance(hex, to) <= distance(from, to) + 1 + spare;

/** Tracing a line over the chart is slow, so it is done once a hex, and only if land lies near the line. */
function landHides({ battle, ship }: Situation, expected: Hex): Contact["landHides"] {
  const { terrain } = battle;
  if (terrain.land.length === 0) return undefined;
  const coast = terrain.land.filter(liesAlong(ship.at, expected, 2 * handlingOf(battle, ship).speed));
  if (coast.length === 0) return undefined;
  const known = new Map<string, boolean>();
  return (hex) => {
    const key = hexKey(hex);
    const hidden =
      known.get(key) ?? (coast.some(liesAlong(hex, expected, 0)) && landBetween(terrain, hex, expected));
    known.set(key, hidden);
    return hidden;
  };
}

/** Whether she is next to a hex, or may end her move there. */
export function graspOf(
  { battle }: Situation,
  { enemy, now, firesFromThere }: Contact,
): (hex: Hex) => boolean {
  const grasp = new Set<number>();
  for (const stand of firesFromThere ? [now] : chartedMovesOf(battle, enemy))
    for (const side of FACINGS) grasp.add(hexNumber(enemy.at, ahead(hexOf(stand), side)));
  return (hex) => distance(enemy.at, hex) < LIMITS.boostedSpeed && grasp.has(hexNumber(enemy.at, hex));
}

export function contactWith(situation: Situation, enemy: Ship): Contact {
  const { battle, ship, doctrine } = situation;
  const naive = doctrine.repliesWeighed === 0;
  const settled = naive || staysUntilGunsOf(battle, enemy, ship);
  // In initiative order the two ships fire at different times, and she may move in between.
  const firesFromThere = naive || staysUntilGunsOf(battle, enemy, enemy);
  const expected = settled ? enemy.at : onwardFrom(handlingOf(battle, enemy), enemy);
  const now = berthAt(enemy);
  return {
    enemy,
    settled,
    firesFromThere,
    expected,
    now,
    replies: settled && firesFromThere ? [now] : repliesOf(situation, enemy),
    landHides: Math.max(ship.level, enemy.level) > 0 ? undefined : landHides(situation, expected),
    ours: new Firepower(battle, ship, enemy, firesThisTurn(battle, ship)),
    theirs: new Firepower(battle, enemy, ship),
  };
}

/** A blend of her best reply and the mean of them all, by how pessimistic the bot is. */
export function exchangeWith(contact: Contact, stand: Stand, pessimism: number): Exchange {
  const { settled, firesFromThere, now, replies, ours, theirs } = contact;
  if (contact.landHides?.(hexOf(stand))) return { dealt: 0, taken: 0, reply: now };
  const { q, r, face } = stand;
  const answers = typeof replies === "function" ? replies(stand) : replies;
  let reply = now;
  let worstDealt = Infinity;
  let worstTaken = 0;
  let allDealt = 0;
  let allTaken = 0;
  for (const there of answers) {
    const mark = settled ? now : there;
    const guns = firesFromThere ? now : there;
    const dealt = ours.at(face, mark.q - q, mark.r - r);
    const taken = theirs.at(guns.face, q - guns.q, r - guns.r);
    allDealt += dealt;
    allTaken += taken;
    if (dealt - taken >= worstDealt - worstTaken) continue;
    worstDealt = dealt;
    worstTaken = taken;
    reply = there;
  }
  const each = (1 - pessimism) / answers.length;
  return {
    dealt: pessimism * worstDealt + each * allDealt,
    taken: pessimism * worstTaken + each * allTaken,
    reply,
  };
}
