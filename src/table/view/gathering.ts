// The players, as the GM sees them.
import { actingShip, isAfloat } from "../../engine";
import { automaticStep } from "../automatic";
import { waitingOn, type Game } from "../game";
import { THE_GM } from "../log";
import type { Berth, Customs, Player } from "../players/gathering";
import { characterOf } from "../players/holders";
import { postsIn } from "../players/posts";
import { awaitedFor } from "../players/questions";
import { postsDue, undecidedAmong } from "../players/turn";
import { legendIn } from "../turns";
import { musterOf, seatText, type Muster } from "./lobby";
import type { Seat } from "./seat";
import { readinessOf, type Readiness } from "./station";

export interface PlayerView extends Berth {
  id: string;
  name: string;
  seat: string;
  connected: boolean;
  duties: Readiness[];
}

export interface ProposalView {
  player: string;
  name: string;
  text: string;
  /** Who would do it, for Improvise. */
  ship: string;
  character: string | null;
}

export interface GatheringView extends Customs {
  players: PlayerView[];
  proposals: ProposalView[];
  musters: Muster[];
  displays: number;
}

export function gatheringOf(
  { gathering }: Game,
  { battle, knows }: Seat,
  isHere: (player: Player) => boolean,
  displays: number,
): GatheringView {
  const { crewStation, enemyDetail, openShips } = gathering;
  const posts = postsIn(gathering, battle).filter(({ ship }) => knows(ship));
  const players = gathering.players.map((player): PlayerView => {
    const { id, name, ship, character, stations } = player;
    const duties = posts
      .filter((post) => post.player === player)
      .map((post) => readinessOf(gathering, battle, post));
    return {
      id,
      name,
      ship,
      character,
      stations,
      duties,
      seat: seatText(gathering, battle, player),
      connected: isHere(player),
    };
  });
  const proposals = gathering.proposals.flatMap(({ player: id, text }) => {
    const player = gathering.players.find((other) => other.id === id);
    const own = player && characterOf(battle, player);
    return player
      ? [
          {
            player: id,
            name: player.name,
            text,
            ship: own?.aboard.id ?? player.ship,
            character: own?.character.id ?? null,
          },
        ]
      : [];
  });
  const musters = battle.ships
    .filter((ship) => knows(ship) && isAfloat(ship))
    .map((ship) => musterOf(gathering, battle, ship));
  return { crewStation, enemyDetail, openShips, players, proposals, musters, displays };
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
