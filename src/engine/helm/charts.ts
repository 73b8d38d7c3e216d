// Where a ship can go in open water depends only on her handling, her run and her heading to the wind, so it is searched once.
import { withShips, type Battle } from "../battle";
import { faceOf, FACINGS, ORIGIN, STEPS, turned, type Facing, type Hex } from "../geometry/hex";
import { OPEN_SEA } from "../geometry/terrain";
import { LIMITS } from "../limits";
import { Memo, perObject } from "../memo";
import { TRIMS, type Ship } from "../ships/ship";
import { supposed } from "../ships/twin";
import type { Handling } from "./handling";
import { HEX_NUMBERS, hexNumber, search, type Move } from "./search";

/** Every move from the origin, heading north. */
export interface Chart {
  paths: string[];
  /** For each move in turn, packed so as to be read in one sweep: q, r, face, hexes, run, trim and provokes. */
  figures: Int32Array;
}

export const COLUMNS = 7;

/** Only land or a ship in her way calls for them. */
export const wakesOf = perObject(({ paths }: Chart): Wakes => {
  const byHex: ({ hex: Hex; moves: number[] } | undefined)[] = new Array<undefined>(HEX_NUMBERS);
  const wakes: Wakes = new Map();
  paths.forEach((path, index) => {
    let [q, r, face] = [0, 0, 0];
    for (let step = 0; step < path.length; step++) {
      const order = path[step];
      if (order !== "F") {
        face = (face + (order === "S" ? 1 : FACINGS.length - 1)) % FACINGS.length;
        continue;
      }
      q += STEPS.q[face] ?? 0;
      r += STEPS.r[face] ?? 0;
      const number = hexNumber(ORIGIN, [q, r]);
      const wake = byHex[number];
      if (wake) wake.moves.push(index);
      else wakes.set(number, (byHex[number] = { hex: [q, r], moves: [index] }));
    }
  });
  return wakes;
});

/** For each hex, by `hexNumber`, the moves that enter it, once for each time that they do. */
type Wakes = Map<number, { hex: Hex; moves: number[] }>;

export function chartOf(moves: Move[]): Chart {
  const figures = new Int32Array(moves.length * COLUMNS);
  moves.forEach(({ at, facing, hexes, run, trim, provokes }, index) => {
    const row = [at[0], at[1], faceOf(facing), hexes, run, TRIMS.indexOf(trim), provokes];
    for (let column = 0; column < COLUMNS; column++) figures[index * COLUMNS + column] = row[column] ?? 0;
  });
  return { paths: moves.map(({ path }) => path), figures };
}

const charts = new Memo<Chart>(2000);

/** As it lies from her bow, or 6 for none. */
const digitOf = (facing: Facing | undefined, bow: number) => (facing ? (faceOf(facing) + 6 - bow) % 6 : 6);

export function chartFor(battle: Battle, ship: Ship, handling: Handling): Chart {
  const { allowance, maneuverability, faces, nimble, stopped, jammed, upwind, tacksInto, headwinds } =
    handling;
  const bow = faceOf(ship.facing);
  // Each of these is under 8, and so is one digit of the key.
  const digits = [
    nimble ? 0 : Math.min(ship.run, Math.max(1, maneuverability)),
    maneuverability,
    Math.min(2, faces) + 4 * Number(nimble),
    Number(!!stopped) + 2 * Number(!!jammed),
    digitOf(upwind, bow),
    digitOf(tacksInto, bow),
    digitOf(headwinds[0], bow),
  ];
  const key = digits.reduce(
    (number, digit) => number * 8 + digit,
    allowance * (LIMITS.boostedSpeed + 1) + handling.least,
  );
  const costs = handling.costs?.map((_, face, all) => all[(face + bow) % FACINGS.length] ?? 1);
  return charts.get(costs ? costs.reduce((whole, cost) => whole.and(cost), charts.keyOf(key)) : key, () => {
    const offHerBow = (facing: Facing) => turned(facing, -bow);
    const wind = {
      upwind: upwind && offHerBow(upwind),
      tacksInto: tacksInto && offHerBow(tacksInto),
      headwinds: headwinds.map(offHerBow),
    };
    const northbound = supposed(ship, { at: ORIGIN, facing: "N" });
    const moves = search(withShips(battle, []), northbound, {
      ...handling,
      ...wind,
      costs,
      terrain: OPEN_SEA,
    });
    return chartOf(moves);
  });
}
