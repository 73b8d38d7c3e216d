// The phones that are waiting for the GM's yes, in words.
import { findShip } from "../../engine";
import type { Game } from "../game/game";
import { playerOn, playerWith, type Claim, type Player, type SeatRequest } from "../game/session";
import { hasBeenAgainst } from "../seats/openSeats";
import { lossesTo, lossText } from "../seats/seats";
import { assignmentText, seatText } from "./lobby";
import type { Seat } from "../view/seat";

export interface SeatRequestView {
  id: string;
  text: string;
  /** What the GM should know before answering. */
  notes: string[];
}

type Words = Omit<SeatRequestView, "id">;
type IsHere = (player: Player) => boolean;

/** On a shared screen, a seat aboard a hidden ship reads the same as a name that has no seat. */
function takeOverWords(
  { session }: Game,
  seat: Seat,
  claim: Extract<Claim, { type: "takeOver" }>,
  isHere: IsHere,
): Words {
  const text = `A new phone asks for ${claim.name}’s seat.`;
  const player = playerWith(session, claim.player);
  const ship = findShip(seat.battle, player?.ship);
  if (!player || !ship)
    return { text, notes: seat.side === null && !player ? ["Nobody of that name is away."] : [] };
  const place = seat.knows(ship)
    ? `${ship.name}: ${seatText(session, seat.battle, player)}.`
    : `${ship.name}.`;
  return {
    text,
    notes: [place, `${player.name}’s own phone ${isHere(player) ? "is connected, and " : ""}would lose it.`],
  };
}

function assignmentWords(
  game: Game,
  seat: Seat,
  device: string,
  claim: Exclude<Claim, { type: "takeOver" }>,
): Words {
  const { session, record } = game;
  const asker = playerOn(session, device);
  const name = claim.type === "join" ? claim.name : (asker?.name ?? "A player");
  const ship = findShip(seat.battle, claim.assignment.ship);
  if (!ship) return { text: `${name} asks for a seat.`, notes: [] };
  const side =
    ship.side === record.seating.party
      ? []
      : [`She is on the side of ${ship.side}, whose secrets ${name} would see.`];
  if (!seat.knows(ship)) return { text: `${name} asks for a seat aboard ${ship.name}.`, notes: side };
  return {
    text: `${name} asks for a seat aboard ${ship.name}: ${assignmentText(seat.battle, claim.assignment)}.`,
    notes: [
      ...side,
      ...(hasBeenAgainst(game, device, ship.side) ? ["That phone may have been on another side."] : []),
      ...lossesTo(game, claim.assignment, asker).map(
        (loss) => `${loss.player.name} would lose ${lossText(seat.battle, loss)}.`,
      ),
    ],
  };
}

export function seatRequestsOf(game: Game, seat: Seat, isHere: IsHere): SeatRequestView[] {
  const wordsFor = ({ device, claim }: SeatRequest) =>
    claim.type === "takeOver"
      ? takeOverWords(game, seat, claim, isHere)
      : assignmentWords(game, seat, device, claim);
  return game.session.seatRequests.map((request) => ({ id: request.id, ...wordsFor(request) }));
}
