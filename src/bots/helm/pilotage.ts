// Keeping off the land, and finding a way round it.
import {
  ahead,
  distance,
  FACINGS,
  firstLeg,
  hexNumber,
  isOpenWater,
  landBetween,
  LIMITS,
  Memo,
  obstacleFor,
  offsetKey,
  OPEN_SEA,
  perObject,
  steer,
  turned,
  type Handling,
  type Hex,
  type Leg,
  type Pose,
  type Terrain,
} from "../../engine";
import { poseIn, type MoveEnd } from "./moveEnd";

/** A ship that can sail this much farther, turning as she is able, has sea room. */
const SEA_ROOM = 7;
/** The most hexes of sailing over which a way round the land is looked for, which is as far as a `hexNumber` reaches. */
const LONGEST_DETOUR = LIMITS.boostedSpeed;

function canSailOn(handling: Handling, leg: Leg): boolean {
  if (leg.hexes >= SEA_ROOM) return true;
  // A long ship that has just turned may have to stand on for a round, so she needs open water dead ahead.
  const standsOn = leg.hexes === 0 && handling.faces !== Infinity;
  return (standsOn ? (["F"] as const) : (["F", "P", "S"] as const)).some((order) => {
    const next = steer(handling, leg, order);
    return typeof next !== "string" && canSailOn(handling, next);
  });
}

const PIVOTS = [0, 1, -1, 2, -2, 3];

/** Nothing on the chart comes within so many hexes of anywhere that she can move to. */
const hasOffing = ({ terrain, level, speed }: Handling, from: Hex, hexes: number) =>
  level > 0 || isOpenWater(terrain, from, speed + hexes);

/** More than any run that is counted. */
const RUNS = 8;

const embayments = perObject<Terrain["land"], Memo<Memo<number>>>(() => new Memo(20));

/** By pose and run. They are kept for as long as the coast is, unless some hexes are barred to her alone. */
function embaymentsUnder(handling: Handling): Memo<number> {
  const { terrain, level, shipClass, maneuverability, faces, jammed, headwinds, costs, costAt } = handling;
  const blank = () => new Memo<number>(10_000);
  if (costAt ?? costs?.includes(Infinity)) return blank();
  const known = embayments(terrain.land);
  const waters = known.keyOf(terrain.shoal).and(terrain.dock).and(level).and(shipClass);
  return known.get(waters.and(maneuverability).and(faces).and(!!jammed).and(headwinds[0]), blank);
}

/** The faces that she would have to be warped round, one a round, to get clear. None if she has sea room everywhere. */
export function roundsEmbayed(handling: Handling, from: Hex): ((moveEnd: MoveEnd) => number) | undefined {
  const free = handling.headwinds.length === 0 && hasOffing(handling, from, SEA_ROOM);
  if (handling.nimble || handling.speed === 0 || free) return undefined;
  // A long ship may have no turn left in this move, but will have one in a later.
  const unhurried = { ...handling, allowance: Infinity, faces: Math.max(1, handling.faces) };
  const known = embaymentsUnder(unhurried);
  return ({ q, r, face, run }) =>
    known.get((offsetKey(q, r) * FACINGS.length + face) * RUNS + run, () => {
      const start = (pivot: number) =>
        firstLeg({ at: [q, r], facing: turned("N", face + pivot), run: pivot === 0 ? run : 0 });
      return Math.abs(PIVOTS.find((pivot) => canSailOn(unhurried, start(pivot))) ?? PIVOTS.length);
    });
}

/** How far her heading takes her in half a move, which is less into the wind or toward a coast. */
function hexesOn(handling: Handling, { at, facing }: Pose): number {
  if (handling.nimble) return 0;
  let leg = firstLeg({ at, facing, run: 0 });
  for (;;) {
    const next = steer(handling, leg, "F");
    if (typeof next === "string" || (leg.hexes > 0 && next.cost > handling.speed / 2)) return leg.hexes;
    leg = next;
  }
}

export const onwardFrom = (handling: Handling, pose: Pose): Hex =>
  ahead(pose.at, pose.facing, hexesOn(handling, pose));

/** `onwardFrom` for any move end that she can reach. In open water that depends only on her heading. */
export function carriedOn(handling: Handling): (moveEnd: MoveEnd) => Hex {
  if (handling.costAt) return (moveEnd) => onwardFrom(handling, poseIn(moveEnd));
  const atSea = { ...handling, terrain: OPEN_SEA };
  const byFace: number[] = [];
  return (moveEnd) => {
    const pose = poseIn(moveEnd);
    const hexes = (byFace[moveEnd.face] ??= hexesOn(atSea, pose));
    return isOpenWater(handling.terrain, pose.at, hexes)
      ? ahead(pose.at, pose.facing, hexes)
      : onwardFrom(handling, pose);
  };
}

/** Hexes by water from a goal, by `hexNumber` from it, spreading out until some way past the ship. */
function sailingDistances(
  { terrain, level, shipClass, speed }: Handling,
  from: Hex,
  goal: Hex,
): Map<number, number> {
  const sailed = new Map([[hexNumber(goal, goal), 0]]);
  const farEnough = () => Math.min(LONGEST_DETOUR, (sailed.get(hexNumber(goal, from)) ?? Infinity) + speed);
  let front = [goal];
  for (let hexes = 1; hexes <= farEnough(); hexes++) {
    const reached: Hex[] = [];
    for (const edge of front)
      for (const facing of FACINGS) {
        const at = ahead(edge, facing);
        if (sailed.has(hexNumber(goal, at)) || obstacleFor(terrain, { at, level }, shipClass)) continue;
        sailed.set(hexNumber(goal, at), hexes);
        reached.push(at);
      }
    front = reached;
  }
  return sailed;
}

/** Hexes to a goal from anywhere near a ship: round the land if it lies between and there is a way, or else straight. */
export function soundings(handling: Handling, from: Hex, goal: Hex): (hex: Hex) => number {
  const straight = (hex: Hex) => distance(hex, goal);
  if (handling.level > 0 || straight(from) > LONGEST_DETOUR || !landBetween(handling.terrain, from, goal))
    return straight;
  const sailed = sailingDistances(handling, from, goal);
  const here = sailed.get(hexNumber(goal, from));
  if (here === undefined) return straight;
  return (hex) =>
    (straight(hex) > LONGEST_DETOUR ? undefined : sailed.get(hexNumber(goal, hex))) ?? here + handling.speed;
}
