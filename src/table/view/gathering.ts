// The players, as the GM sees them.
import { actingShip, findShip, isAfloat } from "../../engine";
import { automaticStep } from "../automatic";
import { waitingOn, type Game } from "../game";
import { THE_GM } from "../log";
import { playerWith, type Berth, type Customs, type Player } from "../players/gathering";
import { characterOf } from "../players/holders";
import { postsIn, type Post } from "../players/posts";
import { awaitedFor } from "../players/questions";
import { postsDue, undecidedAmong } from "../players/turn";
import { legendIn } from "../turns";
import { musterOf, seatText, type Muster } from "./lobby";
import type { Seat } from "./seat";
import { seatRequestsOf, type SeatRequestView } from "./seatRequests";
import { isOnSideOf, readinessOf, type Readiness } from "./station";

export interface PlayerView extends Berth {
  id: string;
  name: string;
  seat: string;
  connected: boolean;
  duties: Readiness[];
}

export interface ProposalView {
  id: string;
  name: string;
  text: string;
  /** Who would do it, for Improvise. */
  ship: string;
  character: string | null;
}

export interface GatheringView extends Customs {
  players: PlayerView[];
  proposals: ProposalView[];
  seatRequests: SeatRequestView[];
  musters: Muster[];
  displays: number;
}

function playerView(
  { gathering }: Game,
  seat: Seat,
  player: Player,
  posts: Post[],
): Omit<PlayerView, "connected"> {
  const { battle } = seat;
  const { id, name, ship, character, stations } = player;
  const aboard = findShip(battle, ship);
  if (aboard && !seat.knows(aboard))
    return { id, name, ship, character: null, stations: [], duties: [], seat: `aboard ${aboard.name}` };
  const duties = posts
    .filter((post) => post.player === player)
    .map((post) => readinessOf(gathering, battle, post));
  return { id, name, ship, character, stations, duties, seat: seatText(gathering, battle, player) };
}

function proposalViews({ gathering }: Game, seat: Seat): ProposalView[] {
  return gathering.proposals.flatMap(({ id, player: proposer, text }) => {
    const player = playerWith(gathering, proposer);
    if (!player || !isOnSideOf(seat, player)) return [];
    const own = characterOf(seat.battle, player);
    return {
      id,
      name: player.name,
      text,
      ship: own?.aboard.id ?? player.ship,
      character: own?.character.id ?? null,
    };
  });
}

/** On a shared screen it holds nothing of a hidden ship's players, nor what another side's have planned. */
export function gatheringOf(
  game: Game,
  seat: Seat,
  isHere: (player: Player) => boolean,
  displays: number,
): GatheringView {
  const { gathering } = game;
  const { battle, knows } = seat;
  const isInSight = (ship: string) => seat.side === null || findShip(battle, ship) !== undefined;
  const posts = postsIn(gathering, battle);
  return {
    crewStation: gathering.crewStation,
    enemyDetail: gathering.enemyDetail,
    openShips: gathering.openShips.filter(isInSight),
    players: gathering.players
      .filter(({ ship }) => isInSight(ship))
      .map((player) => ({ ...playerView(game, seat, player, posts), connected: isHere(player) })),
    proposals: proposalViews(game, seat),
    seatRequests: seatRequestsOf(game, seat, isHere),
    musters: battle.ships
      .filter((ship) => knows(ship) && isAfloat(ship))
      .map((ship) => musterOf(gathering, battle, ship)),
    displays,
  };
}

/** The names of those whom the battle is waiting for. */
export function awaited(game: Game, seen: Game): string[] {
  const question = waitingOn(game)?.question;
  if (question) return [...new Set(awaitedFor(game, question))].map((player) => player?.name ?? THE_GM);
  if (automaticStep(seen)) return [];
  const { state } = seen.record;
  const players =
    seen.paused || !actingShip(state) || legendIn(state) ? [] : undecidedAmong(seen, postsDue(seen));
  return players.length > 0
    ? [...new Set(players.map(({ player }) => player))].map(({ name }) => name)
    : [THE_GM];
}
