// What a player's phone shows beyond the battle itself.
import { suggestFor, type Suggestion } from "../../bots";
import {
  attempt,
  findShip,
  isStation,
  perObject,
  perPair,
  Refusal,
  rehearseWork,
  stationName,
  type Battle,
  type Character,
  type Command,
  type Ship,
} from "../../engine";
import type { BattleRecord } from "../../formats";
import { hasRealDice, type Game } from "../game/game";
import { characterOf, holderOf, stationsHeldBy } from "../game/holders";
import type { Performer } from "../game/performer";
import type { Duty, Order, Player, Proposal, Session } from "../game/session";
import { captaincyOf } from "../menus/captaincy";
import { companyOf } from "../menus/company";
import { crossingsOf } from "../menus/crossings";
import { crewOf, tasksFor } from "../menus/crew";
import { gunsOf, NO_GUNS } from "../menus/guns";
import { helmOf } from "../menus/helm";
import { withShip, type MenuOffer } from "../menus/offers";
import { cardsFor, postTitle } from "../menus/stations";
import { endingsOf, type TurnView } from "../menus/turn";
import { awaitsApproval } from "../seats/approvals";
import { isWithin } from "../seats/authority";
import { messagesFor } from "../seats/messages";
import { commandsOf, firstStage, lastStage, plannedAt } from "../seats/plans";
import {
  atTurnOf,
  canAct,
  comesFirst,
  hasDutyLeft,
  hasOwnToTake,
  isDue,
  isDutyOpen,
  isSteering,
  isUndecided,
  orderAt,
  postsIn,
  ticketFor,
  type Opportunity,
} from "../seats/posts";
import { proposalsOf } from "../seats/proposals";
import { remembered } from "../view/remembered";
import { gameAt, type Seat } from "../view/seat";
import { whyIdle } from "../words/idle";
import { orderText } from "../words/orderText";
import { askingText } from "./lobby";
import { refusalAsSeen } from "./refusal";

/** How one duty stands, as shipmates and the GM see it. */
export interface Readiness {
  player: string;
  name: string;
  duty: Duty;
  title: string;
  /** Its turn is now. */
  due: boolean;
  /** Shots wait for it. */
  helps: boolean;
  state: "choosing" | "ready" | "done";
  /** What is planned, in words. */
  plan: string | null;
}

export interface DutyView extends Readiness {
  ticket: string;
  round: number;
  /** It is a shot that is waiting for help to come first. */
  held: boolean;
  /** It is waiting for the GM to agree. */
  withTheGm: boolean;
  /** Their character's own actions can be chosen, or more of them added to what is ready. */
  own: boolean;
  /** The order that is ready, for a change to start from. */
  order: Command | null;
  /** They have passed, or left something undone, in a turn that is still going on. */
  canReopen: boolean;
  /** Why the order that was ready couldn't be carried out. */
  refused: string | null;
  /** Its choices, as they would be if its turn began now. Only while it is being chosen. */
  turn: TurnView | null;
  /** The crew's tasks that the player's own character can do in place of them. */
  extras: MenuOffer[];
}

export interface StationScreen {
  player: Pick<Player, "id" | "name" | "ship" | "character" | "stations" | "realDice" | "alwaysReacts">;
  /** The whole of it is with their ship's people. */
  sheet: Omit<Character, "actions"> | null;
  /** The ship that they are aboard or, on an enemy's deck, their own. */
  aboard: string;
  duties: DutyView[];
  shipmates: Readiness[];
  /** Moving their character to another post, which needs no turn. */
  takeStation: MenuOffer | null;
  /** Why they have no duty, if they have none. */
  idle: string | null;
  proposals: Pick<Proposal, "id" | "text">[];
  /** What this phone is waiting on the GM for. */
  asking: string | null;
  messages: string[];
}

function titleOf(battle: Battle, post: Opportunity): string {
  const { duty, ship, character } = post;
  if (isSteering(post)) return "Own actions";
  if (isStation(duty)) return stationName(battle.rules, duty);
  return duty === "character" && character ? postTitle(battle, ship, character) : "Crew";
}

function planText(session: Session, battle: Battle, post: Opportunity): string {
  const steps = plannedAt(session, battle, post).map(([command, at]) =>
    orderText(at.battle, at.post, command),
  );
  return steps.join(", then ") || orderText(battle, post, null);
}

function stateOf(session: Session, battle: Battle, post: Opportunity): Readiness["state"] {
  const order = orderAt(session, post);
  if (commandsOf(order).length > 0) return canAct(battle, post) ? "ready" : "done";
  if (!isUndecided(session, battle, post))
    return order && !order.waives && !isDue(battle, post) && canAct(battle, post) ? "ready" : "done";
  const stage = isSteering(post) && !isDue(battle, post) && firstStage(session, battle, post);
  return stage && !hasOwnToTake(stage.battle, stage.post) ? "done" : "choosing";
}

/** Every shipmate's phone asks the same. */
const knownReadiness = perPair((session: Session, battle: Battle) =>
  perObject((post: Opportunity) => readinessAt(session, battle, post)),
);

export const readinessOf = (session: Session, battle: Battle, post: Opportunity): Readiness =>
  knownReadiness(session, battle)(post);

function readinessAt(session: Session, battle: Battle, post: Opportunity): Readiness {
  const state = stateOf(session, battle, post);
  const isOwnOnly = state === "choosing" && !isDutyOpen(session, battle, post);
  return {
    player: post.player.id,
    name: post.player.name,
    duty: post.duty,
    title: titleOf(battle, post),
    due: isDue(battle, post),
    helps: !isOwnOnly && comesFirst(battle, post.ship, post.duty),
    state,
    plan: state === "ready" ? planText(session, battle, post) : null,
  };
}

/** The battle that a duty chooses in. The guns have only the groups that the crew's work is likely to leave. */
export function outlookFor(
  session: Session,
  battle: Battle,
  post: Opportunity,
): { battle: Battle; ship: Ship } {
  const last = orderAt(session, post)?.own && lastStage(session, battle, post);
  const then = last?.battle ?? atTurnOf(battle, post);
  const ship = findShip(then, post.ship.id) ?? post.ship;
  const crew = postsIn(session, battle).find(({ duty, ship: hers }) => duty === "crew" && hers === post.ship);
  const work = crew && orderAt(session, crew)?.command;
  const after =
    post.duty === "masterGunner" &&
    work?.type === "work" &&
    attempt(() => rehearseWork(then, ship, work.tasks).after);
  if (!after || after instanceof Refusal) return { battle: then, ship };
  return { battle: withShip(then, after), ship: after };
}

/** As they would stand once their orders were carried out. */
export function performerAt(session: Session, seen: Battle, at: Opportunity): Performer | null {
  const { battle, post } = lastStage(session, seen, at) ?? {};
  return battle && post?.character ? { battle, ship: post.ship, character: post.character } : null;
}

const choresFor = (battle: Battle, ship: Ship, { id }: Character): MenuOffer[] =>
  tasksFor(battle, ship, { by: [id] }).filter(({ variants }) => variants.length > 0);

function choicesFor(
  record: BattleRecord,
  battle: Battle,
  ship: Ship,
  post: Opportunity,
): Pick<DutyView, "turn" | "extras"> {
  const { duty, player } = post;
  const character = ship.characters.find(({ id }) => id === post.character?.id);
  const crew = duty === "crew" ? crewOf(battle, ship, captaincyOf(record, ship)) : null;
  const own = <Person extends { id: string }>(people: Person[]) =>
    people.filter(({ id }) => id === player.character);
  const action = {
    // A sheet is large, and a phone has it already.
    stations: cardsFor(battle, ship, duty, character).map((card) => ({ ...card, character: null })),
    crew: crew && {
      ...crew,
      plan: crew.plan.map((task) => ({ ...task, assist: undefined })),
      helpers: own(crew.helpers),
      passengers: own(crew.passengers),
    },
    guns: duty === "masterGunner" ? gunsOf(battle, ship, []) : NO_GUNS,
  };
  return {
    turn: {
      ship: ship.id,
      suggestion: null,
      endings: duty === "captain" ? endingsOf(battle, ship) : [],
      ...(duty === "helm" ? { helm: helmOf(battle, ship), action: null } : { helm: null, action }),
    },
    extras: character && duty !== "helm" ? choresFor(battle, ship, character) : [],
  };
}

const rememberedChoices = remembered<Pick<DutyView, "turn" | "extras">>();

/** A bonus action or a step that the turn isn't waiting for can still be taken while it lasts. */
function hasAfterthought(battle: Battle, post: Opportunity, order: Order | undefined): boolean {
  const { ship, character } = post;
  if (!character || !isDue(battle, post) || (order && !order.waives)) return false;
  return hasOwnToTake(battle, post) || crossingsOf({ battle, ship, character }).length > 0;
}

/** Which of the station's own work and its character's can still be chosen, on top of what is ready. */
function openingsAt(session: Session, battle: Battle, post: Opportunity, state: Readiness["state"]) {
  const order = orderAt(session, post);
  const hasOwn = !!post.character && post.duty !== "helm";
  if (state === "choosing")
    return {
      station: order?.refused ? hasDutyLeft(battle, post) : isDutyOpen(session, battle, post),
      own: hasOwn,
    };
  if (state === "done") return { station: false, own: hasOwn && hasAfterthought(battle, post, order) };
  const last = hasOwn && order?.command && lastStage(session, battle, post);
  if (!last) return { station: false, own: false };
  const station = !!order.own && last.post.ship.id === post.ship.id && hasDutyLeft(last.battle, last.post);
  return { station, own: station || hasOwnToTake(last.battle, last.post) };
}

function dutyView(game: Game, seat: Seat, post: Opportunity): DutyView {
  const { session, record } = game;
  const { battle } = seat;
  const order = orderAt(session, post);
  const readiness = readinessOf(session, battle, post);
  const { state, due } = readiness;
  const open = openingsAt(session, battle, post, state);
  const withTheGm = awaitsApproval(gameAt(game, seat), post);
  const work = post.duty === "masterGunner" ? session.orders.filter(({ duty }) => duty === "crew") : [];
  const choices = () => {
    const outlook = outlookFor(session, battle, post);
    return choicesFor(record, outlook.battle, outlook.ship, post);
  };
  const key = JSON.stringify([post.ship.id, post.duty, post.player.character, work, commandsOf(order)]);
  return {
    ...readiness,
    ticket: ticketFor(post),
    round: post.round,
    refused: order?.refused === undefined ? null : refusalAsSeen(seat, order.refused),
    order: order?.command ?? null,
    canReopen: state === "done" && !!order && (order.waives ? hasDutyLeft : canAct)(battle, post),
    held: due && state === "ready" && !withTheGm && !game.paused && !record.unfinished,
    withTheGm,
    own: open.own,
    ...(open.station ? rememberedChoices(record.state, key, choices) : { turn: null, extras: [] }),
  };
}

/** A player's side is their home ship's, on whoever's deck they stand. */
export function isOnSideOf({ side, battle }: Seat, { ship }: Player): boolean {
  return side === null || findShip(battle, ship)?.side === side;
}

const withoutActions = ({ actions, ...rest }: Character) => rest;

export function stationScreenOf(game: Game, seat: Seat, player: Player): StationScreen {
  const { session, record } = game;
  const { battle } = seat;
  const { id, name, ship, character } = player;
  const stations = stationsHeldBy(battle, player);
  const own = characterOf(battle, player);
  const posts = postsIn(session, battle).filter((post) => isOnSideOf(seat, post.player));
  const duties = posts.filter((post) => post.player === player);
  const isShipmate = (post: Opportunity) =>
    post.player.ship === ship || post.ship.id === ship || post.ship === own?.aboard;
  const mates = posts
    .filter((post) => post.player !== player && isShipmate(post))
    .map((post) => readinessOf(session, battle, post));
  const moves = own && companyOf(battle, own.aboard, [own.character]).characters[0]?.takeStation;
  const isFree = (command: Command) =>
    !(
      own &&
      command.type === "takeStation" &&
      isStation(command.station) &&
      (holderOf(session, own.aboard, command.station) ?? player) !== player
    );
  const realDice = character === null ? player.realDice : hasRealDice(record.seating, { ship, character });
  return {
    player: { id, name, ship, character, stations, realDice, alwaysReacts: player.alwaysReacts },
    sheet: own ? withoutActions(own.character) : null,
    aboard: own && seat.knows(own.aboard) ? own.aboard.id : ship,
    duties: duties.map((post) => dutyView(game, seat, post)),
    shipmates: mates,
    takeStation: moves
      ? { ...moves, variants: moves.variants.filter(({ command }) => isFree(command)) }
      : null,
    idle: duties.length === 0 ? whyIdle(session, battle, player) : null,
    proposals: proposalsOf(session, player).map((proposal) => ({ id: proposal.id, text: proposal.text })),
    asking: askingText(game, player.device),
    messages: messagesFor(session, player.device),
  };
}

/** What the bot would do at one of a player's duties. */
export function adviceFor(session: Session, seen: Battle, post: Opportunity): Suggestion | null {
  const { battle, ship } = outlookFor(session, seen, post);
  const { duty, character } = post;
  if (duty === "crew") return null;
  const advice = suggestFor(
    battle,
    ship.id,
    duty === "character" ? `character:${character?.id ?? ""}` : duty,
  );
  return advice && isWithin(battle, post, advice.command) ? advice : null;
}
