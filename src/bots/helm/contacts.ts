import { ahead, bearing, chartedMovesOf, distance, faceOf, FACINGS, handlingOf, helmsmanOf, hexKey, isCreature, landBetween, speedOf, turned, type Hex, type Move, type Pose, type Ship } from "../../engine";
import { Firepower } from "../gunnery/firepower";
import type { Situation } from "../situation";
import { gather } from "../suggestion";
import { firesThisTurn, staysUntilGunsOf } from "../timing";
import { carriedOn } from "./pilotage";

/** A pose as the plain numbers that firepower is looked up by. */
export interface Stand {
  q: number;
  r: number;
  face: number;
}

export const standOf = ({ at, facing }: Pose): Stand => ({ q: at[0], r: at[1], face: faceOf(facing) });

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
  replies: Stand[] | ((pose: Pose) => Stand[]);
  /** Whether land hides her from a hex, if there is any that could. */
  landHides: ((hex: Hex) => boolean) | undefined;
  ours: Firepower;
  theirs: Firepower;
}

/** Of those under way, if any is. */
export function sampleOf(moves: readonly Move[], count: number): Stand[] {
  const underWay = moves.filter(({ hexes }) => hexes > 0);
  const all = underWay.length > 0 ? underWay : moves;
  const step = Math.max(1, all.length / count);
  const sample: Stand[] = [];
  for (let move = all[0]; move; move = all[Math.ceil(sample.length * step)]) sample.push(standOf(move));
  return sample;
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
    return ({ at }) => lunges(enemy, speed, at).map(standOf);
  }
  const moves = chartedMovesOf(battle, enemy);
  return sampleOf(helmsmanOf(enemy) ? moves : moves.filter(({ facing }) => facing === enemy.facing), doctrine.repliesWeighed);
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
export function graspOf({ battle }: Situation, { enemy, firesFromThere }: Contact): (hex: Hex) => boolean {
  const beside = ({ at }: Pose) => FACINGS.map((side) => hexKey(ahead(at, side)));
  const grasp = new Set(gather<Pose, string>(firesFromThere ? [enemy] : chartedMovesOf(battle, enemy), beside));
  return (hex) => grasp.has(hexKey(hex));
}

export function contactWith(situation: Situation, enemy: Ship): Contact {
  const { battle, ship, doctrine } = situation;
  const naive = doctrine.repliesWeighed === 0;
  const settled = naive || staysUntilGunsOf(battle, enemy, ship);
  // In initiative order the two ships fire at different times, and she may move in between.
  const firesFromThere = naive || staysUntilGunsOf(battle, enemy, enemy);
  const expected = settled ? enemy.at : carriedOn(handlingOf(battle, enemy), enemy.at)(enemy);
  const now = standOf(enemy);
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
export function exchangeWith(contact: Contact, pose: Pose, pessimism: number): Exchange {
  const { settled, firesFromThere, now, replies, ours, theirs } = contact;
  if (contact.landHides?.(pose.at)) return { dealt: 0, taken: 0, reply: now };
  const { q, r, face } = standOf(pose);
  const answers = typeof replies === "function" ? replies(pose) : replies;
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
  return { dealt: pessimism * worstDealt + each * allDealt, taken: pessimism * worstTaken + each * allTaken, reply };
}
