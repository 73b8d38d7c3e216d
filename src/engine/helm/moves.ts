import { seenBy, type Battle } from "../battle";
import type { Maneuver } from "../commands";
import { turned } from "../geometry/hex";
import { attempt, Refusal } from "../refusal";
import type { Ship } from "../ships/ship";
import { handlingFor } from "./courses";
import { requireManeuver } from "./maneuvers";
import { HEXES_PER_RAM_DIE, rammedFrom } from "./ramming";
import { search, type Move } from "./search";

/**
 * The best way to each pose that she can end in, as far as her side can see. For Hard Over, that is her pose
 * before she comes about.
 */
export function movesOf(whole: Battle, ship: Ship, maneuver?: Maneuver): Move[] {
  const battle = seenBy(whole, ship.side);
  if (maneuver && attempt(() => requireManeuver(battle, ship, maneuver)) instanceof Refusal) return [];
  const handling = handlingFor(battle, ship, maneuver);
  const moves = search(battle, ship, handling);
  if (maneuver === "hardOver") return moves.filter(({ hexes }) => hexes > 0);
  if (maneuver === "ram")
    return moves.filter((move) => move.hexes >= HEXES_PER_RAM_DIE && rammedFrom(battle, ship, move));
  const mayPivot = !handling.jammed && !handling.nimble && moves.every(({ hexes }) => hexes === 0);
  return mayPivot ? [...moves, ...pivotsOf(ship)] : moves;
}

function pivotsOf({ at, facing }: Ship): Move[] {
  const still = { at, hexes: 0, run: 0, provokes: 0 };
  return [
    { ...still, path: "P", facing: turned(facing, -1) },
    { ...still, path: "S", facing: turned(facing, 1) },
  ];
}
