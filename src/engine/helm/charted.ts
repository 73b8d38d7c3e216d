// Where a ship can go in open water depends only on her handling, her run and her heading to the wind, so it is searched once.
import { withShips, type Battle } from "../battle";
import { ahead, distance, faceOf, FACINGS, ORIGIN, sameHex, turned, type Facing, type Hex } from "../geometry/hex";
import { obstacleFor } from "../geometry/levels";
import { isOpenWater, OPEN_SEA } from "../geometry/terrain";
import { wouldFireOn } from "../gunnery/opportunity";
import { Memo } from "../memo";
import { isAfloat, type Ship } from "../ships/ship";
import { supposed } from "../ships/twin";
import type { Handling } from "./handling";
import { search, type Move } from "./search";

/** A move from the hex [0, 0], heading north, with each hex that it enters and the faces that it turns her. */
interface Charted {
  move: Move;
  q: number;
  r: number;
  faces: number;
  wake: Hex[];
}

const charts = new Memo<Charted[]>(600);

function wakeOf({ path }: Move): Hex[] {
  const wake: Hex[] = [];
  let facing: Facing = "N";
  for (const order of path) {
    if (order === "F") wake.push(ahead(wake.at(-1) ?? ORIGIN, facing));
    else facing = turned(facing, order === "S" ? 1 : -1);
  }
  return wake;
}

function chartFor(battle: Battle, ship: Ship, handling: Handling): Charted[] {
  const { allowance, maneuverability, faces, nimble, stopped, jammed } = handling;
  const offHerBow = (facing: Facing) => turned(facing, FACINGS.length - faceOf(ship.facing));
  const upwind = handling.upwind && offHerBow(handling.upwind);
  const tacksInto = handling.tacksInto && offHerBow(handling.tacksInto);
  const headwinds = handling.headwinds.map(offHerBow);
  const run = Math.min(ship.run, Math.max(1, maneuverability));
  const turning = Math.min(2, faces) + 4 * Number(nimble);
  const trouble = Number(!!stopped) + 2 * Number(!!jammed);
  // Each of these is under 8, and so is one digit of the key.
  const digits = [run, maneuverability, turning, trouble, digitOf(upwind), digitOf(tacksInto), digitOf(headwinds[0])];
  const key = digits.reduce((number, digit) => number * 8 + digit, allowance);
  return charts.get(key, () => {
    const northbound = supposed(ship, { at: ORIGIN, facing: "N" });
    const atSea = { ...handling, upwind, tacksInto, headwinds, terrain: OPEN_SEA };
    return search(withShips(battle, []), northbound, atSea).map((move) => ({
      move,
      q: move.at[0],
      r: move.at[1],
      faces: faceOf(move.facing),
      wake: wakeOf(move),
    }));
  });
}

const digitOf = (facing: Facing | undefined) => (facing ? faceOf(facing) : FACINGS.length);

/** An offset, turned so many faces to starboard about the origin. */
function rotated([q, r]: Hex, faces: number): Hex {
  return faces === 0 ? [q, r] : rotated([0 - r, q + r], faces - 1);
}

/** Like `search`, but it never goes out of its way to keep out of an enemy's hex. Near a coast it is `search`. */
export function chartedSearch(battle: Battle, ship: Ship, handling: Handling): Move[] {
  const { terrain, level, shipClass } = handling;
  const reach = Math.max(1, handling.allowance);
  const chart = chartFor(battle, ship, handling);
  const [q0, r0] = ship.at;
  const face = faceOf(ship.facing);
  const [acrossQ, acrossR] = rotated([1, 0], face);
  const [asternQ, asternR] = rotated([0, 1], face);
  // A plain product can be -0, which would make every hex a pair of fractions to the JavaScript engine.
  const laidOff = (q: number, r: number): Hex => [
    q0 + Math.imul(q, acrossQ) + Math.imul(r, asternQ),
    r0 + Math.imul(q, acrossR) + Math.imul(r, asternR),
  ];
  const isAground = (hex: Hex) => obstacleFor(terrain, { at: laidOff(hex[0], hex[1]), level }, shipClass);
  if (!isOpenWater(terrain, ship.at, reach) && chart.some(({ wake }) => wake.some(isAground)))
    return search(battle, ship, handling);

  // The few ships within reach are put on the chart, which is less work than taking each wake off it.
  const others = battle.ships
    .filter((other) => other !== ship && other.level === level && isAfloat(other) && distance(ship.at, other.at) <= reach)
    .map((other) => ({ at: rotated([other.at[0] - q0, other.at[1] - r0], FACINGS.length - face), fires: wouldFireOn(other, ship) }));
  const moves: Move[] = [];
  for (const { move, q, r, faces, wake } of chart) {
    let provokes = 0;
    let taken = false;
    for (const { at, fires } of others) {
      taken ||= at[0] === q && at[1] === r;
      if (fires) for (const hex of wake) provokes += Number(sameHex(hex, at));
    }
    const { path, hexes, run, trim } = move;
    if (!taken) moves.push({ at: laidOff(q, r), facing: turned(ship.facing, faces), path, hexes, run, trim, provokes });
  }
  return moves;
}
