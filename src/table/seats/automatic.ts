import { crewPlan, suggest, suggestFor, suggestLegendary } from "../../bots";
import {
  actingShip,
  attempt,
  hasCrew,
  helmsmanOf,
  isActionTime,
  isActive,
  isMadeFast,
  isStanding,
  outcomeOf,
  Refusal,
  refuse,
  type Battle,
  type Command,
  type Ship,
} from "../../engine";
import { botOf, type Seating } from "../../formats";
import { controlOf, isSecret, play, turnKey, waitingOn, type Game } from "../game/game";
import { isCrewed, playersStep, type Advance } from "./turn";
import { isTimeToMove, isTurnSpent, legendIn } from "../game/turns";

function playsItself(seating: Seating, ship: Ship): boolean {
  const control = controlOf(seating, ship.id);
  return control === "automatic" || (control === "suggest" && isSecret(seating, ship));
}

const canOnlyDrift = (battle: Battle, ship: Ship) =>
  isTimeToMove(battle, ship) &&
  (isMadeFast(ship) || (!helmsmanOf(ship) && !hasCrew(ship) && !ship.characters.some(isStanding)));

/** Fire-fighting and shoring aboard a ship that has no turn to do it in. */
export interface Salvage {
  name: string;
  command: Command;
}

export function salvageWork(
  battle: Battle,
  seating: Seating,
  knows: (ship: Ship) => boolean,
): Salvage | undefined {
  if (!isActionTime(battle)) return undefined;
  for (const ship of battle.ships) {
    const isOurs = !isActive(ship) && controlOf(seating, ship.id) === "manual" && knows(ship);
    const tasks = isOurs ? crewPlan(battle, ship) : [];
    if (tasks.length > 0) return { name: ship.name, command: { type: "work", ship: ship.id, tasks } };
  }
  return undefined;
}

/** What comes next with nobody's say. The command is worked out only when `take` is called. */
export interface AutomaticStep {
  take: Advance;
  /** It doesn't wait for an animation: a player is waiting on it, or a pause would give a hidden ship away. */
  atOnce: boolean;
}

function botsStep(game: Game, ship: Ship): AutomaticStep {
  const { state, seating } = game.record;
  const bot = botOf(seating, ship.id);
  // For players, the bot only steers: to strike, flee or change posts is theirs to decide.
  const steersOnly = isCrewed(game, ship) && isTimeToMove(state, ship) && isActive(ship);
  const command = (): Command | undefined =>
    steersOnly
      ? (suggestFor(state, ship.id, "helm", bot)?.command ?? {
          type: ship.spent.stations.includes("helm") ? "endTurn" : "hold",
          ship: ship.id,
        })
      : suggest(state, ship.id, bot)?.command;
  return {
    take: () => play(game, command() ?? refuse("The bot has no move to make.")),
    atOnce: ship.hidden,
  };
}

export function legendaryStep(game: Game, { id, hidden }: Ship): AutomaticStep {
  const pass = { type: "legendary", ship: id, deed: { type: "pass" } } as const;
  const { state, seating } = game.record;
  return {
    take: () => play(game, suggestLegendary(state, id, botOf(seating, id))?.command ?? pass),
    atOnce: hidden,
  };
}

function stepFor(game: Game): AutomaticStep | undefined {
  const { record, paused, delegated } = game;
  const { state, seating, unfinished } = record;
  const acting = actingShip(state);
  const decided = outcomeOf(state) !== null;
  const playing = (command: Command, atOnce = false) => ({ take: () => play(game, command), atOnce });
  // A change of seats or dice can leave a waiting command with nothing left to ask.
  if (unfinished)
    return waitingOn(game)
      ? undefined
      : { take: () => play(game, unfinished.command, unfinished.answers), atOnce: true };
  const handedOver = acting && delegated === turnKey(state) ? acting : undefined;
  if ((decided && !seating.playOn) || (paused && !handedOver)) return undefined;

  const legend = legendIn(state);
  if (legend)
    return playsItself(seating, legend) || isSecret(seating, legend)
      ? legendaryStep(game, legend)
      : undefined;
  // The first round waits for the GM, and so does each one after a victory, or nothing would ever stop.
  if (!acting) return state.round > 0 && !decided ? playing({ type: "startRound" }) : undefined;
  if (canOnlyDrift(state, acting)) return playing({ type: "hold", ship: acting.id }, acting.hidden);
  if (isTurnSpent(state, acting)) return playing({ type: "endTurn", ship: acting.id }, acting.hidden);
  const players = playersStep(game);
  if (players) return { take: players, atOnce: true };
  if (handedOver) return botsStep(game, handedOver);
  const abandoning = state.ships.find(
    (ship) =>
      !isActive(ship) &&
      controlOf(seating, ship.id) !== "manual" &&
      suggest(state, ship.id, botOf(seating, ship.id)) !== null,
  );
  if (abandoning) return botsStep(game, abandoning);
  // The round must not run out before a wreck's people have had their say.
  const isTheirs = ({ side }: Ship) => !seating.sharedScreen || side === seating.party;
  const free =
    players === undefined && playsItself(seating, acting) && !salvageWork(state, seating, isTheirs);
  return free ? botsStep(game, acting) : undefined;
}

const steps = new WeakMap<Game, AutomaticStep | undefined>();

export function automaticStep(game: Game): AutomaticStep | undefined {
  if (!steps.has(game)) steps.set(game, stepFor(game));
  return steps.get(game);
}

/** A step that can't be played leaves the game paused for the GM. */
export function taken(game: Game, step: AutomaticStep): Game {
  const after = attempt(step.take);
  if (!(after instanceof Refusal)) return after;
  return { ...game, paused: true, delegated: null, record: { ...game.record, unfinished: null } };
}

/** More than a round of a full battle could hold. */
const MOST_AT_ONCE = 2000;

/** Takes every step that doesn't wait. */
export function caughtUp(from: Game): Game {
  let game = from;
  for (let steps = 0; steps < MOST_AT_ONCE; steps++) {
    const step = automaticStep(game);
    if (!step?.atOnce) break;
    game = taken(game, step);
  }
  return game;
}
