// The round after this one, as a game of two moves in which either ship may have the last.
import { distance, isCreature, supposed, turned, withShips, type Battle, type Ship } from "../../engine";
import { PARTS } from "../gunnery/firepower";
import type { Situation } from "../situation";
import { hexOf, poseIn, type MoveEnd, type Stand } from "./moveEnd";
import { likelyMoves, VERY_FAST, type Contact } from "./contacts";

/** For each ship. */
const MOVES_WEIGHED = 40;

/** What next round's exchange counts for. A very fast ship could be anywhere by then. */
export function foresightIn({ ship, enemies, doctrine, measureOf }: Situation): number {
  const [nearest] = enemies;
  if (doctrine.foresight === 0 || !nearest || isCreature(ship)) return 0;
  return Math.max(measureOf(ship).speed, measureOf(nearest).speed) > VERY_FAST ? 0 : doctrine.foresight;
}

function standsNextRound(battle: Battle, now: Ship, changes: Partial<Ship>): Stand[] {
  const ship = supposed(now, changes);
  const later = withShips(battle, [ship]);
  later.round += 1;
  return likelyMoves(later, ship, MOVES_WEIGHED);
}

/** The damage that she should give next round less what she should take, if both ships steer their best. */
export function nextExchange({ battle, ship }: Situation, contact: Contact, moveEnd: MoveEnd): number {
  const { enemy, ours, theirs } = contact;
  const { reply } = contact.exchangeFrom(moveEnd.q, moveEnd.r, moveEnd.face);
  const { at, facing } = poseIn(moveEnd);
  const { run, hexes: way } = moveEnd;
  const turnedIn = facing === ship.facing ? ship.turnedIn : battle.round;
  const mine = standsNextRound(battle, ship, { at, facing, run, way, turnedIn, trim: "trimmed" });
  const answered = {
    at: [reply.q, reply.r],
    facing: turned("N", reply.face),
    way: contact.settled ? enemy.way : distance(enemy.at, hexOf(reply)),
    run: contact.settled ? enemy.run : 1,
    trim: "trimmed",
  } as const;
  const hers = standsNextRound(battle, enemy, answered);
  const bestAnswers = hers.map(() => -Infinity);
  let movingFirst = -Infinity;
  for (const here of mine) {
    let worst = Infinity;
    hers.forEach((there, index) => {
      const balance = ours.between(here, there) - theirs.between(there, here);
      worst = Math.min(worst, balance);
      bestAnswers[index] = Math.max(bestAnswers[index] ?? balance, balance);
    });
    movingFirst = Math.max(movingFirst, worst);
  }
  return (movingFirst + Math.min(...bestAnswers)) / 2 / PARTS;
}
