import { shipAt, type Battle } from "../battle";
import type { Maneuver } from "../commands";
import { turned } from "../geometry/hex";
import { refuse } from "../refusal";
import type { Ship } from "../ships/ship";
import { search } from "./search";
import { firstLeg, handlingOf, steer, type Handling, type HelmOrder, type Leg } from "./steering";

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
