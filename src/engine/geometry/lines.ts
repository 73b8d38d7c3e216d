// The hexes that a line from centre to centre passes through.
import { Memo } from "../memo";
import { offsetKey, sameHex, type Hex } from "./hex";

/**
 * A part of a line, as offsets from its start. It is traced a hair to either side, so one that runs along an edge has
 * a hex on each side of it, and a touched corner has no part.
 */
type Stretch = readonly [left: Hex, right: Hex];

type IsSuch = (q: number, r: number) => boolean;

const HAIR = 1e-9;

function nearestHex(q: number, r: number): Hex {
  const s = -q - r;
  const [rq, rr, rs] = [Math.round(q), Math.round(r), Math.round(s)];
  const [dq, dr, ds] = [Math.abs(rq - q), Math.abs(rr - r), Math.abs(rs - s)];
  // Rounding can give -0, after which the JavaScript engine would keep every hex as a pair of fractions.
  if (dq > dr && dq > ds) return [(-rr - rs) | 0, rr | 0];
  return dr > ds ? [rq | 0, (-rq - rs) | 0] : [rq | 0, rr | 0];
}

function stretchesTo(q: number, r: number): Stretch[] {
  // Every hex edge lies where one of these three measures is a whole number.
  const cuts = [q - r, 2 * q + r, q + 2 * r].flatMap((measure) =>
    Array.from({ length: Math.abs(measure) }, (_, n) => (n + 1) / Math.abs(measure)),
  );
  const ends = [...new Set(cuts)].sort((a, b) => a - b);
  const hexAt = (along: number, aside: number) =>
    nearestHex(q * along + (q + 2 * r) * aside, r * along - (2 * q + r) * aside);
  return ends
    .map((end, index) => (end + (ends[index - 1] ?? 0)) / 2)
    .map((middle): Stretch => [hexAt(middle, HAIR), hexAt(middle, -HAIR)])
    .filter(([left, right], index, all) => {
      const before = all[index - 1];
      return !before || !sameHex(before[0], left) || !sameHex(before[1], right);
    });
}

/** Each stretch is four numbers in a row: q and r on the left, and then on the right. */
const known = new Memo<Int16Array>(20_000);

function stretchesBetween(from: Hex, to: Hex): Int16Array {
  const q = to[0] - from[0];
  const r = to[1] - from[1];
  return known.get(offsetKey(q, r), () => Int16Array.from(stretchesTo(q, r).flat(2)));
}

const liesIn = (from: Hex, line: Int16Array, at: number, isSuch: IsSuch) =>
  isSuch(from[0] + (line[at] ?? 0), from[1] + (line[at + 1] ?? 0)) &&
  isSuch(from[0] + (line[at + 2] ?? 0), from[1] + (line[at + 3] ?? 0));

/** One that runs along an edge is stopped only by such hexes on both sides. */
export function lineCrosses(from: Hex, to: Hex, isSuch: IsSuch): boolean {
  const line = stretchesBetween(from, to);
  for (let at = 0; at < line.length; at += 4) if (liesIn(from, line, at, isSuch)) return true;
  return false;
}

/** For each part of a line in turn, whether it lies in such a hex. */
export function alongLine(from: Hex, to: Hex, isSuch: IsSuch): boolean[] {
  const line = stretchesBetween(from, to);
  return Array.from({ length: line.length / 4 }, (_, part) => liesIn(from, line, 4 * part, isSuch));
}
