// The players, as the GM sees them.
import { findShip, isAfloat } from "../../engine";
import type { Game } from "../game/game";
import { playerWith, type Berth, type Customs, type Player } from "../game/gathering";
import { characterOf } from "../game/holders";
import { postsIn, type Post } from "../seats/posts";
import { musterOf, seatText, type Muster } from "./lobby";
import type { Seat } from "../view/seat";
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
