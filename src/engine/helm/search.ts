import type { Battle } from "../battle";
import { distance, faceOf, FACINGS, type Hex, type Pose } from "../geometry/hex";
import { wouldFireOn } from "../gunnery/opportunity";
import { LIMITS } from "../limits";
import { WORST_MANEUVERABILITY } from "../ships/agility";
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

/** No move gets farther than this from where it began, along either axis. */
const REACH = LIMITS.boostedSpeed;

/** More fire than any move can draw. */
const NEVER = REACH + 1;

// Searching is what a bot's time goes on, so hexes, poses and states are looked up by number, not by name.
export const hexNumber = (from: Hex, hex: Hex): number =>
  (hex[0] - from[0] + REACH) * (2 * REACH + 1) + (hex[1] - from[1] + REACH);

export const HEX_NUMBERS = (2 * REACH + 1) ** 2;

const runThatCounts = ({ run }: Leg, { nimble, maneuverability }: Handling) =>
  nimble ? 0 : Math.min(run, Math.max(1, maneuverability));

/** The ways that have been followed so far. */
class Ways {
  /** By state, and then by trim: the least fire drawn on a way that keeps at least that trim. */
  private readonly leastFire = new Map<number, number[]>();

  constructor(
    private readonly handling: Handling,
    private readonly from: Hex,
  ) {}

  /** One to the same state is no worse in any respect. */
  hasBetter(leg: Leg, provokes: number): boolean {
    const least = this.leastFire.get(this.stateOf(leg));
    return !!least && (least[TRIMS.indexOf(leg.trim)] ?? NEVER) <= provokes;
  }

  note(leg: Leg, provokes: number): void {
    const state = this.stateOf(leg);
    const least = this.leastFire.get(state) ?? TRIMS.map(() => NEVER);
    for (let rank = TRIMS.indexOf(leg.trim); rank < least.length; rank++)
      least[rank] = Math.min(least[rank] ?? NEVER, provokes);
    this.leastFire.set(state, least);
  }

  /** All that bears on where she can go next, besides the speed that is left. */
  private stateOf(leg: Leg): number {
    const { handling } = this;
    const pose = hexNumber(this.from, leg.at) * FACINGS.length + faceOf(leg.facing);
    // She turns two faces in a hex at most, so there are five swings.
    const swing = handling.nimble ? 0 : leg.swing;
    const withRun = pose * (WORST_MANEUVERABILITY + 1) + runThatCounts(leg, handling);
    return (withRun * 5 + swing + 2) * 4 + (leg.hexes > 0 ? 2 : 0) + (leg.faces < handling.faces ? 1 : 0);
  }
}

/** Cheapest first, dropping a way to a leg unless it draws less fire or keeps better trim than the cheaper ones did. */
export function search(battle: Battle, ship: Ship, handling: Handling): Move[] {
  const others = new Map(
    battle.ships
      .filter(
        (other) =>
          other !== ship &&
          other.level === ship.level &&
          isAfloat(other) &&
          distance(ship.at, other.at) <= Math.max(1, handling.allowance),
      )
      .map((other) => [hexNumber(ship.at, other.at), { fires: wouldFireOn(battle, other, ship) }]),
  );
  const ways = new Ways(handling, ship.at);
  const best = new Map<number, Move>();
  const byCost: ({ leg: Leg; path: string; provokes: number }[] | undefined)[] = [
    [{ leg: firstLeg(ship), path: "", provokes: 0 }],
  ];

  // Both loops take in what is appended while they run.
  for (const asDear of byCost) {
    for (const { leg, path, provokes } of asDear ?? []) {
      const { at, facing, hexes, trim } = leg;
      const hex = hexNumber(ship.at, at);
      const pose = hex * FACINGS.length + faceOf(facing);
      if (ways.hasBetter(leg, provokes)) continue;
      ways.note(leg, provokes);

      const move = {
        at,
        facing,
        path,
        hexes,
        run: hexes > 0 ? runThatCounts(leg, handling) : 0,
        trim,
        provokes,
      };
      const canEndHere = !others.has(hex) && (hexes > 0 || path === "" || handling.nimble);
      const isFarEnough = handling.least === 0 || distance(ship.at, at) >= handling.least;
      if (canEndHere && isFarEnough && isBetter(move, best.get(pose))) best.set(pose, move);

      for (const order of ORDERS) {
        const next = steer(handling, leg, order);
        if (typeof next === "string") continue;
        const fire = order === "F" && others.get(hexNumber(ship.at, next.at))?.fires ? 1 : 0;
        if (ways.hasBetter(next, provokes + fire)) continue;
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
