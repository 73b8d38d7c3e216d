// The round after this one, as a game of two moves in which either ship may have the last.
import { chartedMovesOf, twinOf, type Battle, type Ship } from "../../engine";
import { standOf, type Stand } from "../gunnery/firepower";
import type { Situation } from "../situation";
import { evenSample, type Contact } from "./contacts";
import type { Berth } from "./pilotage";

/** For each ship. */
const MOVES_WEIGHED = 40;

function standsNextRound(battle: Battle, now: Ship, changes: Partial<Ship>): Stand[] {
  const ship = Object.assign(twinOf(now), changes);
  const moves = chartedMovesOf({ ...battle, round: battle.round + 1, ships: [ship] }, ship);
  const underWay = moves.filter(({ hexes }) => hexes > 0);
  return evenSample(underWay.length > 0 ? underWay : moves, MOVES_WEIGHED).map((move) =>
    standOf(move, ship.level),
  );
}

/** The damage that she should give next round less what she should take, if both ships steer their best. */
export function nextExchange({ battle, ship }: Situation, contact: Contact, berth: Berth): number {
  const { enemy, ours, theirs } = contact;
  const { reply } = contact.exchangeFrom(berth);
  const { at, facing, run } = berth;
  const turnedIn = facing === ship.facing ? ship.turnedIn : battle.round;
  const mine = standsNextRound(battle, ship, { at, facing, run, turnedIn, trim: "trimmed" });
  const answered = { at: reply.at, facing: reply.facing, run: contact.settled ? enemy.run : 1 };
  const hers = standsNextRound(battle, enemy, { ...answered, trim: "trimmed" });
  const bestAnswers = hers.map(() => -Infinity);
  let movingFirst = -Infinity;
  for (const here of mine) {
    let worst = Infinity;
    hers.forEach((there, index) => {
      const balance = ours(here, there) - theirs(there, here);
      worst = Math.min(worst, balance);
      bestAnswers[index] = Math.max(bestAnswers[index] ?? balance, balance);
    });
    movingFirst = Math.max(movingFirst, worst);
  }
  return (movingFirst + Math.min(...bestAnswers)) / 2;
}
