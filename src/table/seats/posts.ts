import { firingPlan } from "../../bots";
import {
  canWork,
  findCharacter,
  findShip,
  handAt,
  handOf,
  hasAction,
  isActive,
  isAfloat,
  isMadeFast,
  isSameTurn,
  perPair,
  rest,
  stationOf,
  turnFor,
  twinOf,
  type Battle,
  type Character,
  type Cost,
  type Ship,
  type Station,
  type Turn,
} from "../../engine";
import {
  actionsAt,
  actionsBy,
  actionsFor,
  actionsOfHerOwn,
  dutiesAboard,
  dutyOfHerOwn,
  hasActions,
  hasFreeAction,
  isUsual,
  mayActHerself,
} from "../game/duties";
import { hasOwnLeft } from "../game/performer";
import { actorAt, hasMoveLeft } from "../game/turns";
import type { Duty, Session, Order, Player } from "../game/session";
import { characterOf, holderOf } from "../game/holders";

/** One duty of one player, and when it is next to be done. */
export interface Opportunity {
  player: Player;
  duty: Duty;
  ship: Ship;
  /** The player's own character, if the duty is theirs. */
  character: Character | undefined;
  turn: Turn;
  round: number;
}

/** The move and any help come before shots. A station that can only do damage has no help to give. */
export function comesFirst(battle: Battle, ship: Ship, duty: Duty): boolean {
  if (duty === "masterGunner" || duty === "character") return false;
  return (
    duty === "crew" || isUsual(duty) || actionsAt(battle, ship, duty).some(({ action }) => !action.damage)
  );
}

/** Whether a ship has this duty to be done at all. */
export function hasDuty(battle: Battle, ship: Ship, duty: Station | "crew"): boolean {
  if (duty === dutyOfHerOwn(ship) && isActive(ship) && actionsOfHerOwn(battle, ship).length > 0) return true;
  if (duty === "crew") return ship.groups.length > 0 && isAfloat(ship);
  if (!isActive(ship)) return false;
  if (duty === "masterGunner")
    return ship.design.batteries.length > 0 || actionsAt(battle, ship, duty).length > 0;
  return duty === "helm" || (hasActions(battle, ship, duty) && handAt(ship, duty) !== undefined);
}

/** A ship that is out of the fight has no turn, and her people act at any time in the action phase. */
function roundOf(battle: Battle, turn: Turn): number {
  const ship = findShip(battle, turn.ship);
  const toCome =
    ship && isActive(ship)
      ? battle.turns.some((other) => isSameTurn(other, turn))
      : battle.phase !== "between";
  return battle.round + (toCome ? 0 : 1);
}

function postsFor(session: Session, battle: Battle, player: Player): Opportunity[] {
  const own = characterOf(battle, player);
  const post = (duty: Duty, ship: Ship, actsIn = ship): Opportunity => {
    const actor = duty === "character" ? own?.character : actorAt(battle, ship, duty);
    const turn = turnFor(battle, actsIn, actor, duty === "helm" ? "helm" : "action");
    const character = actor === own?.character ? actor : undefined;
    return { player, duty, ship, turn, character, round: roundOf(battle, turn) };
  };
  // A ship that is made fast frees her helmsman, and what they have ordered stands even if she then comes free.
  const hasOtherWork = session.orders.some(
    (order) =>
      order.player === player.id &&
      order.duty === "character" &&
      order.round === battle.round &&
      order.command,
  );
  const isIdleAtTheHelm = ({ duty, ship, character }: Opportunity) =>
    duty === "helm" && !!character && isMadeFast(ship);
  const ships = battle.ships.filter((ship) => ship.id === player.ship || ship === own?.aboard);
  const posts = ships.flatMap((ship) =>
    dutiesAboard(ship)
      .filter((duty) => hasDuty(battle, ship, duty) && holderOf(session, ship, duty) === player)
      .map((duty) => post(duty, ship))
      .filter((each) => !isIdleAtTheHelm(each)),
  );
  // A helmsman's own actions are taken apart from the move.
  const takesThem = ({ duty, ship, character }: Opportunity) =>
    !!character && (duty !== "helm" || !(hasOtherWork || actionsBy(battle, ship, character).length > 0));
  if (own?.character.life === "up" && !posts.some(takesThem))
    posts.push(
      post("character", own.aboard, own.character.gun === null ? findShip(battle, player.ship) : own.aboard),
    );
  // A duty is named once, so one aboard another ship gives way to the same at home.
  return posts.filter(({ duty }, index) => posts.findIndex((other) => other.duty === duty) === index);
}

const rankOf = ({ ship, duty }: Opportunity) => [...dutiesAboard(ship), "character"].indexOf(duty);

const knownPosts = perPair((session: Session, battle: Battle) =>
  session.players
    .flatMap((player) => postsFor(session, battle, player))
    .sort((a, b) => rankOf(a) - rankOf(b)),
);

/** Every player's duties, in the order that they are done. */
export const postsIn = (session: Session, battle: Battle): readonly Opportunity[] =>
  knownPosts(session, battle);

export const isInTurn = ({ turns: [now] }: Battle, { turn }: Opportunity): boolean =>
  !!now && isSameTurn(now, turn);

export function isDue(battle: Battle, post: Opportunity): boolean {
  const { turn, round } = post;
  const ship = findShip(battle, turn.ship);
  const isHers = isInTurn(battle, post) || !ship || !isActive(ship);
  return round === battle.round && battle.phase === turn.phase && isHers;
}

/** The battle as it would be if that turn began now. */
export function atTurnOf(battle: Battle, post: Opportunity): Battle {
  if (isDue(battle, post)) return battle;
  const ship = post.round > battle.round ? twinOf(post.ship) : post.ship;
  if (ship !== post.ship) rest(battle, ship);
  const ships = battle.ships.map((other) => (other === post.ship ? ship : other));
  return { ...battle, ships, round: post.round, phase: post.turn.phase, turns: [post.turn, ...battle.turns] };
}

/** The own actions of a character who also has the helm to mind. */
export const isSteering = ({ duty, ship, character }: Opportunity): boolean =>
  duty === "character" && !!character && stationOf(ship, character) === "helm" && !isMadeFast(ship);

/** Whether its character could take an action of their own in its turn, or one with such a cost. */
export function hasOwnToTake(battle: Battle, post: Opportunity, counts?: (cost: Cost) => boolean): boolean {
  if (!post.character || post.duty === "helm") return false;
  const then = atTurnOf(battle, post);
  const ship = findShip(then, post.ship.id);
  const character = ship && findCharacter(ship, post.character.id);
  return !!character && hasOwnLeft({ battle: then, ship, character }, counts);
}

export const canAct = (battle: Battle, post: Opportunity): boolean =>
  hasDutyLeft(battle, post) || hasOwnToTake(battle, post);

/** Whether there is an action left to spend on it, apart from its character's own. */
export function hasDutyLeft(battle: Battle, post: Opportunity): boolean {
  const { duty, ship, character, round } = post;
  if (isSteering(post)) return false;
  if (round > battle.round) return true;
  if (duty === "helm") return hasMoveLeft(ship);
  if (duty === dutyOfHerOwn(ship) && isActive(ship) && mayActHerself(battle, ship)) return true;
  if (hasFreeAction(ship, actionsFor(battle, ship, duty))) return true;
  if (duty === "crew") return ship.groups.some((group) => canWork(ship, group));
  if (duty === "character") return !!character && hasAction(ship, handOf(ship, character));
  const hand = handAt(ship, duty);
  // Without officers there are only the guns, and what bears may change before their turn.
  const isFresh =
    battle.rules.officers || hasActions(battle, ship, duty)
      ? !!hand && hasAction(ship, hand, duty)
      : !isDue(battle, post);
  return isFresh || (duty === "masterGunner" && firingPlan(battle, ship).length > 0);
}

export const isAtPost = (order: Order, { player, duty, character }: Opportunity): boolean =>
  order.player === player.id && (order.own ? !!character && duty !== "helm" : order.duty === duty);

export const isFor = (order: Order, post: Opportunity): boolean =>
  order.round === post.round && isAtPost(order, post);

export const orderAt = ({ orders }: Session, post: Opportunity): Order | undefined =>
  orders.find((order) => isFor(order, post));

/** The turn is still waiting for the station's own work, which may be help. */
export const isDutyOpen = (session: Session, battle: Battle, post: Opportunity): boolean =>
  !orderAt(session, post)?.waives?.includes("station") && hasDutyLeft(battle, post);

const takesTheAction = (cost: Cost) => cost === "action" || cost === "attack";

/** Its player has still to choose. */
export function isUndecided(session: Session, battle: Battle, post: Opportunity): boolean {
  const order = orderAt(session, post);
  if (order?.refused !== undefined) return canAct(battle, post);
  if (order && (order.command ?? !order.waives)) return false;
  const counts = order?.waives?.includes("bonus") ? takesTheAction : undefined;
  return isDutyOpen(session, battle, post) || hasOwnToTake(battle, post, counts);
}

/** Names one chance to act, so that a request made for it can never be taken for the next. */
export const ticketFor = ({ player, duty, round }: Opportunity): string =>
  `${round}/${duty}/${player.served[duty] ?? 0}`;
