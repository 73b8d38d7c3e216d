// Where a ship can go in open water depends only on her handling, her run and her heading to the wind, so it is searched once.
import { withShips, type Battle } from "../battle";
import { ahead, distance, faceOf, ORIGIN, turned, type Facing, type Hex, type Pose } from "../geometry/hex";
import { obstacleFor } from "../geometry/levels";
import { isOpenWater, OPEN_SEA } from "../geometry/terrain";
import { wouldFireOn } from "../gunnery/opportunity";
import { Memo } from "../memo";
import { isAfloat, TRIMS, type Ship } from "../ships/ship";
import { supposed } from "../ships/twin";
import type { Handling } from "./handling";
import { hexNumber, search, type Move } from "./search";

/** A `Move` with its pose as plain numbers, of which a bot weighs thousands. */
export interface Landfall extends Omit<Move, "at" | "facing"> {
  q: number;
  r: number;
  face: number;
}

export const landfallOf = ({ at, facing, path, hexes, run, trim, provokes }: Move): Landfall => ({
  q: at[0],
  r: at[1],
  face: faceOf(facing),
  path,
  hexes,
  run,
  trim,
  provokes,
});

/** Every move from the origin, heading north. */
interface Chart {
  paths: string[];
  /** For each move in turn, packed so as to be read in one sweep: q, r, face, hexes, run and trim. */
  figures: Int8Array;
  /** For each hex, by `hexNumber`, the moves that enter it, once for each time that they do. */
  wakes: Map<number, { hex: Hex; moves: number[] }>;
}

const FIGURES = 6;

function chartOf(moves: Move[]): Chart {
  const wakes: Chart["wakes"] = new Map();
  moves.forEach(({ path }, index) => {
    let [hex, facing] = [ORIGIN, "N" as Facing];
    for (const order of path) {
      if (order !== "F") {
        facing = turned(facing, order === "S" ? 1 : -1);
        continue;
      }
      hex = ahead(hex, facing);
      const wake = wakes.get(hexNumber(ORIGIN, hex)) ?? { hex, moves: [] };
      wakes.set(hexNumber(ORIGIN, hex), wake);
      wake.moves.push(index);
    }
  });
  const figures = moves.flatMap(({ at, facing, hexes, run, trim }) => [
    ...at,
    faceOf(facing),
    hexes,
    run,
    TRIMS.indexOf(trim),
  ]);
  return { paths: moves.map(({ path }) => path), figures: Int8Array.from(figures), wakes };
}

const charts = new Memo<Chart>(1000);

/** As it lies from her bow, or 6 for none. */
const digitOf = (facing: Facing | undefined, bow: number) => (facing ? (faceOf(facing) + 6 - bow) % 6 : 6);

function chartFor(battle: Battle, ship: Ship, handling: Handling): Chart {
  const { allowance, maneuverability, faces, nimble, stopped, jammed, upwind, tacksInto, headwinds } =
    handling;
  const bow = faceOf(ship.facing);
  // Each of these is under 8, and so is one digit of the key.
  const digits = [
    Math.min(ship.run, Math.max(1, maneuverability)),
    maneuverability,
    Math.min(2, faces) + 4 * Number(nimble),
    Number(!!stopped) + 2 * Number(!!jammed),
    digitOf(upwind, bow),
    digitOf(tacksInto, bow),
    digitOf(headwinds[0], bow),
  ];
  const key = digits.reduce((number, digit) => number * 8 + digit, allowance);
  return charts.get(key, () => {
    const offHerBow = (facing: Facing) => turned(facing, -bow);
    const wind = {
      upwind: upwind && offHerBow(upwind),
      tacksInto: tacksInto && offHerBow(tacksInto),
      headwinds: headwinds.map(offHerBow),
    };
    const northbound = supposed(ship, { at: ORIGIN, facing: "N" });
    return chartOf(search(withShips(battle, []), northbound, { ...handling, ...wind, terrain: OPEN_SEA }));
  });
}

/** An offset, turned so many faces to starboard about the origin. */
function rotated(offset: Hex, faces: number): Hex {
  let [q, r] = [offset[0], offset[1]];
  for (let face = 0; face < faces; face++) {
    r += q;
    q -= r;
  }
  return [q, r];
}

function runsAground(
  { wakes }: Chart,
  { at, facing }: Pose,
  { terrain, level, shipClass }: Handling,
): boolean {
  for (const { hex } of wakes.values()) {
    const [q, r] = rotated(hex, faceOf(facing));
    if (obstacleFor(terrain, { at: [at[0] + q, at[1] + r], level }, shipClass)) return true;
  }
  return false;
}

/**
 * Like `search`, but it never goes out of its way to keep out of an enemy's hex, and can give an even sample of at
 * `most` so many. Near a coast it is `search`.
 */
export function chartedSearch(battle: Battle, ship: Ship, handling: Handling, most: number): Landfall[] {
  const reach = Math.max(1, handling.allowance);
  const chart = chartFor(battle, ship, handling);
  if (!isOpenWater(handling.terrain, ship.at, reach) && runsAground(chart, ship, handling))
    return search(battle, ship, handling).map(landfallOf);

  const { paths, figures, wakes } = chart;
  const [q0, r0, bow] = [ship.at[0], ship.at[1], faceOf(ship.facing)];
  // The few ships within reach are put on the chart, which is less work than taking each wake off it.
  const taken: number[] = [];
  const provoking: number[] = [];
  for (const other of battle.ships) {
    if (
      other === ship ||
      other.level !== ship.level ||
      !isAfloat(other) ||
      distance(ship.at, other.at) > reach
    )
      continue;
    const hex = hexNumber(ORIGIN, rotated([other.at[0] - q0, other.at[1] - r0], 6 - bow));
    const passing = wakes.get(hex)?.moves;
    if (passing) taken.push(hex);
    if (passing && wouldFireOn(other, ship)) provoking.push(...passing);
  }
  const provokes = tally(provoking, paths.length);

  const across = rotated([1, 0], bow);
  const astern = rotated([0, 1], bow);
  const step = Math.max(1, paths.length / most);
  const moves: Landfall[] = [];
  for (let count = 0, index = 0; index < paths.length; index = Math.ceil(++count * step)) {
    const row = index * FIGURES;
    const [q, r] = [figures[row] ?? 0, figures[row + 1] ?? 0];
    if (taken.length > 0 && taken.includes(hexNumber(ORIGIN, [q, r]))) continue;
    moves.push({
      // A plain product can be -0, which the JavaScript engine would keep as a fraction.
      q: q0 + Math.imul(q, across[0]) + Math.imul(r, astern[0]),
      r: r0 + Math.imul(q, across[1]) + Math.imul(r, astern[1]),
      face: (bow + (figures[row + 2] ?? 0)) % 6,
      path: paths[index] ?? "",
      hexes: figures[row + 3] ?? 0,
      run: figures[row + 4] ?? 0,
      trim: TRIMS[figures[row + 5] ?? 0] ?? "trimmed",
      provokes: provokes?.[index] ?? 0,
    });
  }
  return moves;
}

/** How often each number below a limit comes up, unless none does. */
function tally(numbers: number[], limit: number): number[] | undefined {
  if (numbers.length === 0) return undefined;
  const counts = new Array<number>(limit).fill(0);
  for (const number of numbers) counts[number] = (counts[number] ?? 0) + 1;
  return counts;
}
