import type { Battle } from "../battle";
import { hexKey, type Pose } from "../geometry/hex";
import { wouldFireOn } from "../gunnery/opportunity";
import { isAfloat, TRIMS, type Ship, type Trim } from "../ships/ship";
import type { Handling } from "./handling";
import { firstLeg, steer, type Leg } from "./steering";

/** A legal way to a pose. */
export interface Move extends Pose {
  path: string;
  hexes: number;
  run: number;
  /** What its turns do to her sails. */
  trim: Trim;
  /** Enemy hexes on the way that would draw fire. */
  provokes: number;
}

const ORDERS = ["F", "P", "S"] as const;

/** Cheapest first, dropping a way to a leg unless it draws less fire than the cheaper ones did. */
export function search(battle: Battle, ship: Ship, handling: Handling): Move[] {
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
      const state = `${pose}${run}/${handling.nimble ? 0 : leg.swing}/${Math.sign(leg.hexes)}${leg.trim}${leg.faces < handling.faces ? "" : "!"}`;
      if ((leastFire.get(state) ?? Infinity) <= provokes) continue;
      leastFire.set(state, provokes);

      const move = {
        at: leg.at,
        facing: leg.facing,
        path,
        hexes: leg.hexes,
        run: leg.hexes > 0 ? run : 0,
        trim: leg.trim,
        provokes,
      };
      const canEndHere = !others.has(hex) && (leg.hexes > 0 || path === "" || handling.nimble);
      if (canEndHere && isBetter(move, best.get(pose))) best.set(pose, move);

      for (const order of ORDERS) {
        const next = steer(handling, leg, order);
        if (typeof next === "string") continue;
        const passed = order === "F" ? others.get(hexKey(next.at)) : undefined;
        const fire = passed && wouldFireOn(battle, passed, ship) ? 1 : 0;
        (byCost[next.cost] ??= []).push({ leg: next, path: path + order, provokes: provokes + fire });
      }
    }
  }
  return [...best.values()];
}

/** Less fire drawn, then better trim, then more run kept for the next turn. Stopping dead is never traded for a loop. */
function isBetter(move: Move, other: Move | undefined): boolean {
  if (!other) return true;
  if (other.hexes === 0) return false;
  const lead =
    other.provokes - move.provokes ||
    TRIMS.indexOf(other.trim) - TRIMS.indexOf(move.trim) ||
    move.run - other.run;
  return lead > 0;
}
