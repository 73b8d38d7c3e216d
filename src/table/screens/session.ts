// The players, as the GM sees them.
import { compiled, findShip, isAfloat } from "../../engine";
import type { Game } from "../game/game";
import { playerWith, type Assignment, type Settings, type Player } from "../game/session";
import { characterOf, crewStationAmong, stationsHeldBy } from "../game/holders";
import { variantOf, type Variant } from "../menus/offers";
import { approvalId, awaitsApproval } from "../seats/approvals";
import { orderText } from "../words/orderText";
import { orderAt, postsIn, type Opportunity } from "../seats/posts";
import { musterOf, seatText, type Muster } from "./lobby";
import type { Seat } from "../view/seat";
import { seatRequestsOf, type SeatRequestView } from "./seatRequests";
import { isOnSideOf, readinessOf, type Readiness } from "./station";

export interface PlayerView extends Assignment {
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

/** A character's own action that is waiting for the GM to agree. */
export interface ApprovalView extends Pick<Variant, "chance" | "damage" | "healing"> {
  id: string;
  /** The character's. */
  name: string;
  text: string;
}

export interface SessionView extends Settings {
  approvals: ApprovalView[];
  players: PlayerView[];
  proposals: ProposalView[];
  seatRequests: SeatRequestView[];
  musters: Muster[];
  displays: number;
}

function playerView(
  { session }: Game,
  seat: Seat,
  player: Player,
  posts: readonly Opportunity[],
): Omit<PlayerView, "connected"> {
  const { battle } = seat;
  const { id, name, ship, character } = player;
  const stations = stationsHeldBy(battle, player);
  const aboard = findShip(battle, ship);
  if (aboard && !seat.knows(aboard))
    return { id, name, ship, character: null, stations: [], duties: [], seat: `aboard ${aboard.name}` };
  const duties = posts
    .filter((post) => post.player === player)
    .map((post) => readinessOf(session, battle, post));
  return { id, name, ship, character, stations, duties, seat: seatText(session, battle, player) };
}

function proposalViews({ session }: Game, seat: Seat): ProposalView[] {
  return session.proposals.flatMap(({ id, player: proposer, text }) => {
    const player = playerWith(session, proposer);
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

function approvalViews(game: Game, seat: Seat, posts: readonly Opportunity[]): ApprovalView[] {
  return posts.flatMap((post) => {
    const command = orderAt(game.session, post)?.command;
    if (!command || !isOnSideOf(seat, post.player) || !awaitsApproval(game, post)) return [];
    const variant = variantOf(seat.battle, ["", command]);
    const { chance, damage, healing }: Partial<Variant> = "command" in variant && variant.test ? variant : {};
    const [name, text] = [post.character?.name ?? post.player.name, orderText(seat.battle, post, command)];
    return { id: approvalId(post), name, text, chance, damage, healing };
  });
}

/** On a shared screen it holds nothing of a hidden ship's players, nor what another side's have planned. */
export function sessionOf(
  game: Game,
  seat: Seat,
  isHere: (player: Player) => boolean,
  displays: number,
): SessionView {
  const { session } = game;
  const { battle, knows } = seat;
  const isInSight = (ship: string) => seat.side === null || findShip(battle, ship) !== undefined;
  const posts = postsIn(session, battle);
  return {
    crewStation: crewStationAmong(session, compiled(battle.rules).stations.ids),
    enemyDetail: session.enemyDetail,
    openShips: session.openShips.filter(isInSight),
    players: session.players
      .filter(({ ship }) => isInSight(ship))
      .map((player) => ({ ...playerView(game, seat, player, posts), connected: isHere(player) })),
    approvesActions: session.approvesActions,
    approvals: approvalViews(game, seat, posts),
    proposals: proposalViews(game, seat),
    seatRequests: seatRequestsOf(game, seat, isHere),
    musters: battle.ships
      .filter((ship) => knows(ship) && isAfloat(ship))
      .map((ship) => musterOf(session, battle, ship)),
    displays,
  };
}
