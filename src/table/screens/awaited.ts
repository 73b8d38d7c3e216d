// Whom a seat is told that the battle is waiting for.
import { actingShip, findShip, legendIn, rosterOf, type Question } from "../../engine";
import { automaticStep } from "../seats/automatic";
import { waitingOn, type Game } from "../game/game";
import { THE_GM } from "../game/role";
import type { Player } from "../game/session";
import { awaitedFor } from "../seats/questions";
import { postsDue, undecidedAmong } from "../seats/turn";
import { gameAt, type Seat } from "../view/seat";

/** Without those who answer for a ship that is hidden from the seat. */
function askedInSight(game: Game, { knows }: Seat, question: Question): (Player | undefined)[] {
  const unseen = rosterOf(game.record.state).filter((ship) => ship.hidden && !knows(ship));
  const isInSight = ({ ship }: { ship: string }) => !unseen.some(({ id }) => id === ship);
  if (question.type === "choice") return isInSight(question.choice) ? awaitedFor(game, question) : [];
  return awaitedFor(game, { ...question, rolls: question.rolls.filter(({ roller }) => isInSight(roller)) });
}

function awaitedInTurn(game: Game): (Player | undefined)[] {
  if (automaticStep(game)) return [];
  const { state } = game.record;
  const posts =
    game.paused || !actingShip(state) || legendIn(state) ? [] : undecidedAmong(game, postsDue(game));
  return posts.length > 0 ? posts.map(({ player }) => player) : [undefined];
}

/** Players, and `undefined` for the GM. */
function awaitedBy(game: Game, seat: Seat): (Player | undefined)[] {
  const seen = gameAt(game, seat);
  const question = waitingOn(game)?.question;
  const command = game.record.unfinished?.command;
  if (!question || !command) return awaitedInTurn(seen);
  const asked = askedInSight(game, seat, question);
  if (asked.length > 0) return asked;
  // Only a hidden ship is asked. If she holds up an order that the seat knows was given, the GM covers for her.
  const isKnown = "ship" in command && findShip(seat.battle, command.ship) !== undefined;
  return isKnown ? [undefined] : awaitedInTurn({ ...seen, record: { ...seen.record, unfinished: null } });
}

export const awaited = (game: Game, seat: Seat): string[] =>
  [...new Set(awaitedBy(game, seat))].map((player) => player?.name ?? THE_GM);
