import {
  isStation,
  preview,
  refuse,
  type Command,
  type CommandOf,
  type Reroll,
  type RollAnswer,
} from "../../engine";
import { answered, chosen, play, waitingOn, type Game } from "../game";
import { carriesDice, isWithin } from "./authority";
import { GATHERING_LIMITS, playerOn, withPlayer, type Berth, type Order, type Player } from "./gathering";
import { characterOf, holderOf } from "./holders";
import { atTurnOf, canAct, isFor, orderAt, postsIn, ticketFor, type Post } from "./posts";
import { foreseen, questionFor, withTheRestRolled } from "./questions";
import { joined, requireFree, seated, unseated, withOwnDice } from "./seats";

/** What only a phone asks. It also sends commands and answers, like the GM. */
export type PlayerRequest =
  | { type: "join"; name: string; berth: Berth }
  /** Takes back a seat whose phone is away, as after a change of address. */
  | { type: "rejoin"; player: string }
  | { type: "move"; berth: Berth }
  | { type: "ownDice"; real: boolean }
  /** These three are for the duty that the envelope's turn names. */
  | { type: "pass" }
  | { type: "withdraw" }
  | { type: "hurry" }
  /** Empty text takes it back. */
  | { type: "propose"; text: string };

type Shared =
  | { type: "command"; command: Command | Reroll }
  | { type: "answer"; answers: RollAnswer[] }
  | { type: "rollTheRest"; answers: RollAnswer[] }
  | { type: "choose"; option: string };

export const STALE = "The battle has moved on since then.";

export const FORBIDDEN = "Only the GM can do that.";

interface Asker {
  device: string;
  /** The ticket of the duty that the phone was showing. */
  turn: string;
  isHere: (player: Player) => boolean;
}

/** The game after a phone's request. Throws a `Refusal`. */
export function respondToPhone(game: Game, asker: Asker, request: PlayerRequest | Shared): Game | string {
  const player = playerOn(game.gathering, asker.device);
  if (request.type === "join")
    return joined(
      player && !isSeated(game, player) ? unseated(game, player.id) : stranger(game, player),
      asker.device,
      request.name,
      request.berth,
    );
  if (request.type === "rejoin") return rejoined(stranger(game, player), asker, request.player);
  if (!player) refuse("Take a seat first.");
  const post = () =>
    postsIn(game.gathering, game.record.state).find(
      (each) => each.player === player && ticketFor(each) === asker.turn,
    ) ?? refuse(STALE);

  switch (request.type) {
    case "move":
      requireFree(game, request.berth, player);
      return seated(game, player.id, request.berth);
    case "ownDice":
      return withOwnDice(game, player, request.real);
    case "propose":
      return proposed(game, player, request.text.trim());
    case "command":
      if (request.command.type === "reroll") refuse(FORBIDDEN);
      if (carriesDice(request.command)) refuse("Dice are typed only when the table asks for them.");
      return request.command.type === "takeStation"
        ? changedPost(game, player, request.command)
        : ordered(game, post(), request.command);
    case "pass":
      return withOrder(game, post(), { command: null });
    case "withdraw":
      return withOrder(game, post(), undefined);
    case "hurry":
      return withOrder(game, post(), { ...(orderAt(game.gathering, post()) ?? refuse(STALE)), now: true });
    case "answer":
    case "rollTheRest": {
      const asked = foreseen(game, request.answers, player);
      if (asked.length === 0 || !request.answers.every(({ key }) => asked.some((roll) => roll.key === key)))
        refuse("That roll is not yours to make.");
      return answered(
        game,
        request.type === "answer" ? request.answers : withTheRestRolled(game, request.answers, player),
      );
    }
    case "choose": {
      const question = waitingOn(game)?.question;
      if (question?.type !== "choice" || !questionFor(game, question, player))
        refuse("That choice is not yours to make.");
      return chosen(game, request.option);
    }
  }
}

/** Their ship may have been taken off the board. */
export const isSeated = ({ record }: Game, player: Player): boolean =>
  record.state.ships.some(({ id }) => id === player.ship);

const stranger = (game: Game, player?: Player) => (player ? refuse("This phone already has a seat.") : game);

function rejoined(game: Game, { device, isHere }: Asker, id: string): Game {
  const player = game.gathering.players.find((other) => other.id === id) ?? refuse("That seat is gone.");
  if (isHere(player)) refuse(`${player.name} is connected from another phone.`);
  const devices = [...player.devices, device].slice(-GATHERING_LIMITS.devices);
  return { ...game, gathering: withPlayer(game.gathering, id, { devices }) };
}

function proposed(game: Game, { id: player }: Player, text: string): Game {
  if (text.length > GATHERING_LIMITS.proposal)
    refuse(`Say it in ${GATHERING_LIMITS.proposal} characters or fewer.`);
  const others = game.gathering.proposals.filter((proposal) => proposal.player !== player);
  return {
    ...game,
    gathering: { ...game.gathering, proposals: text ? [...others, { player, text }] : others },
  };
}

function withOrder(game: Game, post: Post, order: Pick<Order, "command" | "now"> | undefined): Game {
  const { gathering, record } = game;
  const { player, duty, round } = post;
  const others = gathering.orders.filter((other) => !isFor(other, post) && other.round >= record.state.round);
  return {
    ...game,
    gathering: {
      ...gathering,
      orders: order ? [...others, { ...order, player: player.id, duty, round }] : others,
    },
  };
}

/** It is checked as things stand, and again when its turn comes. */
function ordered(game: Game, post: Post, command: Command): Game {
  const { state } = game.record;
  if (!isWithin(post, command)) refuse("That is not one of your station's actions.");
  if (!canAct(state, post)) refuse(STALE);
  const outlook = preview(atTurnOf(state, post), command);
  return outlook.status === "refused" ? refuse(outlook.reason) : withOrder(game, post, { command });
}

/** It costs no action, so it doesn't wait for a turn. */
function changedPost(game: Game, player: Player, command: CommandOf<"takeStation">): Game | string {
  const own = characterOf(game.record.state, player);
  if (command.by !== own?.character.id || command.ship !== own.aboard.id)
    refuse("You can move only your own character.");
  const holder = isStation(command.station)
    ? holderOf(game.gathering, own.aboard, command.station)
    : undefined;
  if (holder && holder !== player) refuse(`${holder.name} has that station.`);
  return game.record.unfinished ? refuse("A roll is waiting. Try again in a moment.") : play(game, command);
}
