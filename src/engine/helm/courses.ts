import { shipAt, type Battle } from "../battle";
import type { Maneuver } from "../commands";
import { hexKey, turned, type Pose } from "../geometry/hex";
import { wouldFireOn } from "../gunnery/opportunity";
import { refuse } from "../refusal";
import { isAfloat, type Ship } from "../ships/ship";
import { firstLeg, handlingOf, steer, type Handling, type HelmOrder, type Leg } from "./steering";

/** A legal way to a pose. */
export interface Move extends Pose {
  path: string;
  hexes: number;
  run: number;
  /** Enemy hexes on the way that would draw fire. */
  provokes: number;
}

export function handlingFor(battle: Battle, ship: Ship, maneuver?: Maneuver): Handling {
  const handling = handlingOf(battle, ship);
  if (maneuver !== "hardOver") return handling;
  return {
    ...handling,
    allowance: Math.floor(handling.speed / 2),
    jammed: "Hard Over goes straight ahead until she comes about.",
  };
}

const isHelmOrder = (letter: string): letter is HelmOrder =>
  letter === "F" || letter === "P" || letter === "S";

/** The legs of a path, starting with where she lies. */
export function plotCourse(battle: Battle, ship: Ship, path: string, maneuver?: Maneuver): Leg[] {
  const handling = handlingFor(battle, ship, maneuver);
  let leg = firstLeg(ship);
  if (path !== "" && !path.includes("F") && !handling.nimble)
    return [leg, pivot(battle, ship, handling, path)];
  const legs = [leg];
  for (const letter of path) {
    if (!isHelmOrder(letter)) refuse(`A path is made of F, P and S, not "${letter}".`, ["path"]);
    const next = steer(handling, leg, letter);
    if (typeof next === "string") refuse(next, ["path"]);
    legs.push((leg = next));
  }
  const occupant = shipAt(battle, leg.at);
  if (occupant && occupant !== ship)
    refuse(`A move must end in an empty hex, and ${occupant.name} is in that one.`, ["path"]);
  return legs;
}

/** A ship with nowhere to go may be warped round one face. */
function pivot(battle: Battle, ship: Ship, handling: Handling, path: string): Leg {
  if (handling.jammed) refuse(handling.jammed, ["path"]);
  if (search(battle, ship, handling).some(({ hexes }) => hexes > 0))
    refuse("A ship must move at least one hex to turn.", ["path"]);
  if (path !== "P" && path !== "S") refuse("With nowhere to go, she can pivot one face only.", ["path"]);
  return { ...firstLeg(ship), facing: turned(ship.facing, path === "S" ? 1 : -1), run: 0 };
}

/** The best way to each pose that she can end in. For Hard Over, that is her pose before she comes about. */
export function movesOf(battle: Battle, ship: Ship, maneuver?: Maneuver): Move[] {
  const handling = handlingFor(battle, ship, maneuver);
  const moves = search(battle, ship, handling);
  if (maneuver === "hardOver") return moves.filter(({ hexes }) => hexes > 0);
  if (handling.jammed || handling.nimble || moves.some(({ hexes }) => hexes > 0)) return moves;
  const still = { at: ship.at, hexes: 0, run: 0, provokes: 0 };
  return [
    ...moves,
    { ...still, path: "P", facing: turned(ship.facing, -1) },
    { ...still, path: "S", facing: turned(ship.facing, 1) },
  ];
}

const ORDERS = ["F", "P", "S"] as const;

/** Cheapest first, dropping a way to a leg unless it draws less fire than the cheaper ones did. */
function search(battle: Battle, ship: Ship, handling: Handling): Move[] {
  const others = new Map(
    battle.ships
      .filter((other) => other !== ship && isAfloat(other))
      .map((other) => [hexKey(other.at), other]),
  );
  const leastFire = new Map<string, number>();
  const best = new Map<string, Move>();
  const byCost: ({ leg: Leg; path: string; provokes: number }[] | undefined)[] = [
    [{ leg: firstLeg(ship), path: "", provokes: 0 }],
  ];

  // Both loops take in what is appended while they run.
  for (const ways of byCost) {
    for (const { leg, path, provokes } of ways ?? []) {
      const hex = hexKey(leg.at);
      const pose = hex + leg.facing;
      const run = handling.nimble ? 0 : Math.min(leg.run, Math.max(1, handling.maneuverability));
      const state = `${pose}${run}/${handling.nimble ? 0 : leg.swing}/${Math.sign(leg.hexes)}`;
      if ((leastFire.get(state) ?? Infinity) <= provokes) continue;
      leastFire.set(state, provokes);

      const move = {
        at: leg.at,
        facing: leg.facing,
        path,
        hexes: leg.hexes,
        run: leg.hexes > 0 ? run : 0,
        provokes,
      };
      const canEndHere = !others.has(hex) && (leg.hexes > 0 || path === "" || handling.nimble);
      if (canEndHere && isBetter(move, best.get(pose))) best.set(pose, move);

      for (const order of ORDERS) {
        const next = steer(handling, leg, order);
        if (typeof next === "string") continue;
        const passed = order === "F" ? others.get(hexKey(next.at)) : undefined;
        const fire = passed && wouldFireOn(passed, ship) ? 1 : 0;
        (byCost[next.cost] ??= []).push({ leg: next, path: path + order, provokes: provokes + fire });
      }
    }
  }
  return [...best.values()];
}

/** Less fire drawn, then more run kept for the next turn. Stopping dead is never traded for a loop. */
function isBetter(move: Move, other: Move | undefined): boolean {
  if (!other) return true;
  if (other.hexes === 0) return false;
  return move.provokes === other.provokes ? move.run > other.run : move.provokes < other.provokes;
}
