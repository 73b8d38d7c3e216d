import { seenBy, type Battle } from "../battle";
import type { Maneuver } from "../commands";
import { hexKey } from "../geometry/hex";
import { attempt, Refusal } from "../refusal";
import type { Ship } from "../ships/ship";
import { handlingsFor, pivoted, steeringOf } from "./courses";
import { requireManeuver } from "./maneuvers";
import { HEXES_PER_RAM_DIE, rammedFrom } from "./ramming";
import { search, type Move } from "./search";
import { firstLeg, turnTrouble } from "./steering";

/**
 * The best way to each pose that she can end in, as far as her side can see. For Hard Over, that is her pose
 * before she comes about.
 */
export function movesOf(whole: Battle, ship: Ship, maneuver?: Maneuver): Move[] {
  const battle = seenBy(whole, ship.side);
  if (!mayTry(battle, ship, maneuver)) return [];
  const handlings = handlingsFor(battle, ship, maneuver);
  const moves = handlings.map((handling) => search(battle, ship, handling)).reduce(withOars);
  if (maneuver === "hardOver") return moves.filter(isUnderWay);
  if (maneuver === "ram")
    return moves.filter((move) => move.hexes >= HEXES_PER_RAM_DIE && rammedFrom(battle, ship, move));

  const steering = steeringOf(handlings);
  if (steering.nimble || turnTrouble(steering, firstLeg(ship)) || moves.some(isUnderWay)) return moves;
  const pivots = (["P", "S"] as const).map((path) => {
    const { at, facing, trim } = pivoted(steering, ship, path);
    return { at, facing, path, hexes: 0, run: 0, trim, provokes: 0 };
  });
  return [...moves, ...pivots];
}

const isUnderWay = ({ hexes }: { hexes: number }): boolean => hexes > 0;

export const mayTry = (battle: Battle, ship: Ship, maneuver: Maneuver | undefined) =>
  !maneuver || !(attempt(() => requireManeuver(battle, ship, maneuver)) instanceof Refusal);

/** Oars add the poses that sail can't reach. */
function withOars(sailed: Move[], rowed: Move[]): Move[] {
  const keyOf = ({ at, facing }: Move) => hexKey(at) + facing;
  const reached = new Set(sailed.map(keyOf));
  return [...sailed, ...rowed.filter((move) => !reached.has(keyOf(move)))];
}
