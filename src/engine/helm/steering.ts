import type { Battle } from "../battle";
import { ahead, turned, type Facing, type Pose } from "../geometry/hex";
import { obstacleAt, type Ground, type Terrain } from "../geometry/terrain";
import { failureOf, isCreature, suffers, type Ship } from "../ships/ship";
import { maneuverability, speedOf, WORST_MANEUVERABILITY } from "../ships/stats";

export type HelmOrder = "F" | "P" | "S";

/** All that bears on where a ship can go in one move. */
export interface Handling {
  terrain: Terrain;
  shipClass: number;
  speed: number;
  /** Speed that this move may spend. */
  allowance: number;
  /** The facing on which a hex costs double. */
  upwind: Facing | undefined;
  maneuverability: number;
  /** A creature turns as it likes. */
  nimble: boolean;
  /** Why she can't turn at all. */
  jammed: string | undefined;
}

/** Where a move has got to, after a hex or a turn. */
export interface Leg extends Pose {
  run: number;
  hexes: number;
  cost: number;
  /** Faces turned in this hex, to starboard. */
  swing: number;
}

export function handlingOf({ terrain, wind }: Battle, ship: Ship): Handling {
  const speed = speedOf(ship);
  return {
    terrain,
    shipClass: ship.design.class,
    speed,
    allowance: speed,
    upwind: isCreature(ship) ? undefined : wind.from,
    maneuverability: maneuverability(ship),
    nimble: isCreature(ship),
    jammed: rudderTrouble(ship),
  };
}

function rudderTrouble(ship: Ship): string | undefined {
  if (suffers(ship, "rudderDamage")) return "Her rudder is damaged, so she can't turn.";
  return failureOf(ship, "helm") === "failed" ? "Her helm has failed, so she can't turn." : undefined;
}

export const firstLeg = ({ at, facing, run }: Ship): Leg => ({
  at,
  facing,
  run,
  hexes: 0,
  cost: 0,
  swing: 0,
});

/** The next leg, or why the order can't be obeyed. Plotting, searching and holding course all go through here. */
export function steer(handling: Handling, leg: Leg, order: HelmOrder): Leg | string {
  return order === "F" ? goAhead(handling, leg) : turn(handling, leg, order === "S" ? 1 : -1);
}

const OBSTACLES: Record<Ground, string> = {
  land: "There is land in the way.",
  dock: "There is a dock in the way.",
  shoal: "She draws too much water for the shoal.",
};

function goAhead({ terrain, shipClass, speed, allowance, upwind }: Handling, leg: Leg): Leg | string {
  const cost = leg.cost + (leg.facing === upwind ? 2 : 1);
  if (speed === 0) return "She has no speed.";
  if (cost > allowance && leg.hexes > 0) {
    return `That is farther than her ${allowance} of speed${cost > leg.hexes + 1 ? ": each hex into the wind costs 2" : ""}.`;
  }
  const at = ahead(leg.at, leg.facing);
  const obstacle = obstacleAt(terrain, at, shipClass);
  if (obstacle) return OBSTACLES[obstacle];
  return {
    at,
    facing: leg.facing,
    run: Math.min(WORST_MANEUVERABILITY, leg.run + 1),
    hexes: leg.hexes + 1,
    cost,
    swing: 0,
  };
}

function turn({ jammed, nimble, maneuverability }: Handling, leg: Leg, face: 1 | -1): Leg | string {
  if (jammed) return jammed;
  const needed = Math.max(1, maneuverability);
  const secondFace = maneuverability === 0 && leg.swing === face;
  if (!nimble && !secondFace && leg.run < needed) {
    return `She must run ${needed} ${needed === 1 ? "hex" : "hexes"} straight before each turn, and has run ${leg.run}.`;
  }
  return { ...leg, facing: turned(leg.facing, face), run: 0, swing: leg.swing + face };
}

/** Straight on for up to this many hexes, as far as speed and sea room allow. */
export function straightLegs(handling: Handling, start: Leg, hexes: number): Leg[] {
  const legs = [start];
  for (
    let leg = steer(handling, start, "F");
    typeof leg !== "string" && leg.hexes <= hexes;
    leg = steer(handling, leg, "F")
  ) {
    legs.push(leg);
  }
  return legs;
}

export const poseOf = ({ at, facing }: Pose): Pose => ({ at, facing });
