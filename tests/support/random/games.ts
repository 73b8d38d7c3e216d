import fc from "fast-check";
import {
  actingShip,
  apply,
  ARCS,
  preview,
  shipAt,
  type Ship,
  type Shot,
  movesOf,
  type Battle,
  type Command,
  type Maneuver,
  type Result,
} from "../../../src/engine";
import { edits, maneuver, orders, surrenders } from "./commands";
import { openings, withSome } from "./scenarios";

/** One command that was tried, whether or not it was allowed. */
export interface Try {
  before: Battle;
  command: Command;
  result: Result;
}

export interface Game {
  opening: Battle;
  tries: Try[];
}

/** What happens around one turn. Its orders are given to whichever ship has that turn. */
interface Beat {
  interruptions: Command[];
  orders: Command[];
  /** Picks among whatever turns out to be open. */
  pick: number;
  maneuver?: Maneuver;
}

const interruption = fc.oneof(
  { weight: 30, arbitrary: edits },
  { weight: 12, arbitrary: orders },
  surrenders,
);

const beats = fc.array<Beat>(
  withSome(
    {
      interruptions: fc.array(interruption, { maxLength: 2 }),
      orders: fc.array(orders, { minLength: 4, maxLength: 8 }),
      pick: fc.nat(),
    },
    { maneuver },
  ),
  { minLength: 30, maxLength: 30 },
);

const nth = <T>(options: T[], pick: number): T | undefined => options[pick % options.length];

/** The one command that is always open. */
export function wayOn(battle: Battle): Command {
  const ship = actingShip(battle);
  return ship ? { type: "endTurn", ship: ship.id } : { type: "startRound" };
}

function helmOrder(battle: Battle, ship: Ship, { pick, maneuver }: Beat): Command {
  const moves = movesOf(battle, ship, maneuver);
  // Through an enemy, or onto one that she can't see.
  const daring = moves.filter(({ provokes, at }) => provokes > 0 || (shipAt(battle, at) ?? ship) !== ship);
  const move = nth(daring.length > 0 && pick % 2 === 0 ? daring : moves, pick >> 1);
  if (!move || pick % 7 === 0) return { type: "hold", ship: ship.id };
  return { type: "sail", ship: ship.id, path: move.path, ...(maneuver && { maneuver }) };
}

/** Orders that blind chance would seldom get right. */
function openOrders(battle: Battle, ship: Ship, pick: number): Command[] {
  const shots = battle.ships
    .flatMap(({ id: target }): Shot[] => [
      ...ship.design.batteries.map(({ id }) => ({ type: "fire" as const, battery: id, target, guns: 1 })),
      ...ARCS.map((arc) => ({ type: "broadside" as const, arc, target })),
    ])
    .filter((shot) => preview(battle, { ...shot, ship: ship.id }).status === "possible");
  const plan = [nth(shots, pick), nth(shots, pick >> 8)].filter((shot) => shot !== undefined);
  const wrecks = battle.ships.filter(({ hull }) => hull === 0);
  const crossings = battle.ships
    .flatMap(({ id, characters }) => characters.map((one) => ({ ship: id, by: one.id })))
    .flatMap((who) => battle.ships.map(({ id }) => ({ type: "cross" as const, ...who, target: id })));
  return [
    ...crossings.filter((_, index) => (index + pick) % 4 === 0),
    ...ship.conditions
      .slice(0, pick % 2)
      .map((condition) => ({ type: "patchUp" as const, ship: ship.id, condition })),
    { type: pick % 3 === 0 ? "volley" : "orderAttack", ship: ship.id, plan },
    ...plan.slice(pick % 2).map((shot) => ({ ...shot, ship: ship.id })),
    ...wrecks.map(({ id }) => ({ type: "takeToBoats" as const, ship: id })),
  ];
}

function commandsOf(battle: Battle, beat: Beat): Command[] {
  const ship = actingShip(battle);
  if (!ship) return [];
  if (battle.phase === "helm") return [helmOrder(battle, ship, beat)];
  return [
    ...beat.orders.map((order) => ({ ...order, ship: ship.id })),
    ...openOrders(battle, ship, beat.pick),
  ];
}

/** Everything handed to the engine is frozen, so any change to it throws. */
function frozen<T>(value: T): T {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

function playOut(opening: Battle, script: Beat[]): Game {
  const tries: Try[] = [];
  let battle = opening;
  const tryOut = (command: Command) => {
    const result = apply(frozen(battle), frozen(command));
    tries.push({ before: battle, command, result });
    if (result.status === "played") battle = result.battle;
  };
  for (const beat of script) {
    beat.interruptions.forEach(tryOut);
    const turnsLeft = battle.turns.length;
    commandsOf(battle, beat).forEach(tryOut);
    if (battle.turns.length === turnsLeft) tryOut(wayOn(battle));
  }
  return { opening, tries };
}

/** Games of about six rounds. The same seed always gives the same games. */
export const randomGames = (seed: number, count: number): Game[] =>
  fc
    .sample(fc.tuple(openings, beats), { seed, numRuns: count, unbiased: true })
    .map(([opening, script]) => playOut(opening, script));

/** The tries that were played, with what came of them. */
export const playedIn = (games: Game[]) =>
  games.flatMap(({ tries }) =>
    tries.flatMap(({ result, ...rest }) => (result.status === "played" ? [{ ...rest, result }] : [])),
  );
