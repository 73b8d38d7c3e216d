import { crewPlan, suggest } from "../bots";
import {
  actingShip,
  hasCrew,
  helmsmanOf,
  isActive,
  isMadeFast,
  isStanding,
  outcomeOf,
  type Battle,
  type Command,
  type Ship,
} from "../engine";
import type { Seating } from "../formats";
import { controlOf, isSecret, turnKey, type Game } from "./game";

function playsItself(seating: Seating, ship: Ship): boolean {
  const control = controlOf(seating, ship.id);
  return control === "automatic" || (control === "suggest" && isSecret(seating, ship));
}

const canOnlyDrift = (battle: Battle, ship: Ship) =>
  battle.phase === "helm" &&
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
  if (battle.phase !== "action") return undefined;
  for (const ship of battle.ships) {
    const isOurs = !isActive(ship) && controlOf(seating, ship.id) === "manual" && knows(ship);
    const tasks = isOurs ? crewPlan(battle, ship) : [];
    if (tasks.length > 0) return { name: ship.name, command: { type: "work", ship: ship.id, tasks } };
  }
  return undefined;
}

/** The command that comes next with nobody's say, if there is one. It is worked out only when called. */
export function automaticStep({ record, paused, delegated }: Game): (() => Command | undefined) | undefined {
  const { state, seating, unfinished } = record;
  const acting = actingShip(state);
  const decided = outcomeOf(state) !== null;
  const bot = (ship: Ship) => () => suggest(state, ship.id)?.command;
  if (unfinished || (decided && !seating.playOn)) return undefined;
  if (acting && delegated === turnKey(state)) return bot(acting);
  if (paused) return undefined;

  // The first round waits for the GM, and so does each one after a victory, or nothing would ever stop.
  if (!acting) return state.round > 0 && !decided ? () => ({ type: "startRound" }) : undefined;
  const abandoning = state.ships.find(
    (ship) => !isActive(ship) && controlOf(seating, ship.id) !== "manual" && suggest(state, ship.id) !== null,
  );
  if (abandoning) return bot(abandoning);
  if (canOnlyDrift(state, acting)) return () => ({ type: "hold", ship: acting.id });
  // The round must not run out before a wreck's people have had their say.
  const isTheirs = ({ side }: Ship) => !seating.sharedScreen || side === seating.party;
  return playsItself(seating, acting) && !salvageWork(state, seating, isTheirs) ? bot(acting) : undefined;
}
