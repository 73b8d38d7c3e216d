import { suggest } from "../bots";
import {
  actingShip,
  hasCrew,
  helmsmanOf,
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
  battle.phase === "helm" && !helmsmanOf(ship) && !hasCrew(ship) && !ship.characters.some(isStanding);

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
    (ship) => ship.hull === 0 && controlOf(seating, ship.id) !== "manual" && suggest(state, ship.id) !== null,
  );
  if (abandoning) return bot(abandoning);
  if (canOnlyDrift(state, acting)) return () => ({ type: "hold", ship: acting.id });
  return playsItself(seating, acting) ? bot(acting) : undefined;
}
